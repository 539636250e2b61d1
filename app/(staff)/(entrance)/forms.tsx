"use client";

import { useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useEffect } from "react";
import { TextField } from "@/lib/ui/staff/fields";
import { Form } from "../form";
import { enter, setUp } from "./actions";

// Signing in sets a cookie, which renders the page again, and the page then moves on to the dashboard.

export function SignInForm(): ReactNode {
  const queries = useQueryClient();
  useEffect(() => queries.getQueryCache().clear(), [queries]);
  return (
    <Form initial={{ email: "", password: "" }} action={enter} submit="Sign in">
      {(form) => (
        <>
          <TextField label="Email" type="email" autoComplete="username" field={form.at("email")} />
          <TextField
            label="Password"
            type="password"
            autoComplete="current-password"
            field={form.at("password")}
          />
        </>
      )}
    </Form>
  );
}

export function SetupForm({ token }: { token: string }): ReactNode {
  return (
    <Form
      initial={{ token, workspace: "", email: "", password: "" }}
      action={setUp}
      submit="Create workspace"
    >
      {(form) => (
        <>
          <TextField
            label="Workspace name"
            hint="Your company or brand."
            autoComplete="organization"
            field={form.at("workspace")}
          />
          <TextField label="Email" type="email" autoComplete="username" field={form.at("email")} />
          <TextField
            label="Password"
            type="password"
            hint="At least 10 characters."
            autoComplete="new-password"
            field={form.at("password")}
          />
        </>
      )}
    </Form>
  );
}
