"use client";

import type { ReactNode } from "react";
import { TextField } from "@/lib/ui/staff/fields";
import { Form } from "../form";
import { enter, setUp } from "./actions";

// A whole new page, so that nothing which was read for someone else stays in memory.
const openDashboard = (): void => location.assign("/dashboard");

export function SignInForm(): ReactNode {
  return (
    <Form
      initial={{ email: "", password: "" }}
      action={enter}
      submit="Sign in"
      onDone={openDashboard}
    >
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
      onDone={openDashboard}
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
