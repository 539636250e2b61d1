"use client";

import { KeyRound } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type Bound, TextField } from "@/lib/ui/staff/fields";
import { Notice } from "@/lib/ui/staff/surfaces";
import { ActionButton, Form } from "../form";
import { reopenDashboard } from "../reopen";
import {
  askForReset,
  beginSingleSignOn,
  enter,
  join,
  joinAnew,
  register,
  reset,
  setUp,
} from "./actions";

function Email({ field }: { field: Bound<string> }): ReactNode {
  return <TextField label="Email" type="email" autoComplete="username" field={field} />;
}

function NewPassword({ field }: { field: Bound<string> }): ReactNode {
  return (
    <TextField
      label="Password"
      type="password"
      hint="At least 10 characters."
      autoComplete="new-password"
      field={field}
    />
  );
}

/** With `email` it is for one person, and afterwards shows the same page again. */
export function SignInForm({ email }: { email?: string }): ReactNode {
  return (
    <Form
      initial={{ email: email ?? "", password: "" }}
      action={enter}
      submit="Sign in"
      onDone={email ? () => location.reload() : reopenDashboard}
    >
      {(form) => (
        <>
          <Email field={form.at("email")} />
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

export function SingleSignOn(): ReactNode {
  return (
    <ActionButton
      icon={KeyRound}
      action={beginSingleSignOn}
      input={null}
      onDone={(url) => location.assign(url)}
    >
      Use single sign-on
    </ActionButton>
  );
}

/** With the set-up link's token it makes the installation's first owner. */
export function NewWorkspaceForm({ token }: { token?: string }): ReactNode {
  return (
    <Form
      initial={{ workspace: "", email: "", password: "" }}
      action={(input) => (token === undefined ? register(input) : setUp({ ...input, token }))}
      submit="Create workspace"
      onDone={reopenDashboard}
    >
      {(form) => (
        <>
          <TextField
            label="Workspace name"
            hint="Your company or brand."
            autoComplete="organization"
            field={form.at("workspace")}
          />
          <Email field={form.at("email")} />
          <NewPassword field={form.at("password")} />
        </>
      )}
    </Form>
  );
}

export function ForgotForm(): ReactNode {
  const [asked, setAsked] = useState(false);
  if (asked)
    return (
      <Notice tone="good">
        If that address has an account, a link is on its way. It works for an hour.
      </Notice>
    );
  return (
    <Form
      initial={{ email: "" }}
      action={askForReset}
      submit="Send me a link"
      onDone={() => setAsked(true)}
    >
      {(form) => <Email field={form.at("email")} />}
    </Form>
  );
}

export function PasswordForm({ token, joining }: { token: string; joining?: boolean }): ReactNode {
  return (
    <Form
      initial={{ token, password: "" }}
      action={joining ? joinAnew : reset}
      submit={joining ? "Join" : "Save password"}
      onDone={reopenDashboard}
    >
      {(form) => <NewPassword field={form.at("password")} />}
    </Form>
  );
}

export function JoinButton({ token }: { token: string }): ReactNode {
  return (
    <ActionButton look="primary" action={join} input={token} onDone={reopenDashboard}>
      Join
    </ActionButton>
  );
}
