import type { UseQueryResult } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Button, type ButtonProps } from "@/lib/ui/staff/button";
import { Dialog } from "@/lib/ui/staff/dialog";
import { Problems } from "@/lib/ui/staff/field";
import { type Lens, lens } from "@/lib/ui/staff/lens";
import { Notice } from "@/lib/ui/staff/surfaces";
import { type Action, messageOf, Refused } from "./outcome";
import { useWrite } from "./use-action";

interface FormProps<Input, Value> {
  initial: Input;
  action: Action<Input, Value>;
  submit: string;
  danger?: boolean;
  onDone?(value: Value): void;
  children(form: Lens<Input>): ReactNode;
}

/** Keeps what was typed, and shows each of the server's objections beside its field. */
export function Form<Input, Value>({
  initial,
  action,
  submit,
  danger,
  onDone,
  children,
}: FormProps<Input, Value>): ReactNode {
  const [input, update] = useState(initial);
  const { mutate, error, isPending } = useWrite(action, onDone);
  const errors = error instanceof Refused ? error.errors : [];
  return (
    <form
      method="post"
      noValidate
      className="flex flex-col gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        event.stopPropagation();
        // A number that the browser finds invalid has been kept out of the input.
        const wrongNumber =
          event.currentTarget.querySelector<HTMLInputElement>("[type=number]:invalid");
        if (wrongNumber) wrongNumber.reportValidity();
        else mutate(input);
      }}
    >
      <Problems value={errors}>{children(lens(input, update))}</Problems>
      {error && (
        <div className="[form:has([aria-invalid=true])_&]:hidden">
          <Notice tone="bad">{messageOf(error)}</Notice>
        </div>
      )}
      <Button
        type="submit"
        look={danger ? "danger" : "primary"}
        disabled={isPending}
        className="self-end"
      >
        {submit}
      </Button>
    </form>
  );
}

export function FormDialog<Input, Value>({
  title,
  onClose,
  onDone,
  ...form
}: FormProps<Input, Value> & { title: string; onClose(): void }): ReactNode {
  return (
    <Dialog title={title} onClose={onClose}>
      <Form
        {...form}
        onDone={(value) => {
          onClose();
          onDone?.(value);
        }}
      />
    </Dialog>
  );
}

type ActionButtonProps<Input, Value> = Omit<ButtonProps, "onClick"> & {
  action: Action<Input, Value>;
  input: NoInfer<Input>;
  onDone?(value: Value): void;
};

/** A button that runs an action, and says so if it is refused. */
export function ActionButton<Input, Value>({
  action,
  input,
  onDone,
  ...button
}: ActionButtonProps<Input, Value>): ReactNode {
  const { mutate, error, isPending, reset } = useWrite(action, onDone);
  return (
    <>
      <Button {...button} disabled={isPending || button.disabled} onClick={() => mutate(input)} />
      {error && (
        <Dialog title="That did not work" onClose={reset}>
          <Notice tone="bad">{messageOf(error)}</Notice>
        </Dialog>
      )}
    </>
  );
}

export function Loaded<Value>({
  query,
  children,
}: {
  query: UseQueryResult<Value>;
  children(value: Value): ReactNode;
}): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (query.error) return <Notice tone="bad">{messageOf(query.error)}</Notice>;
  return (
    <div role="status" aria-label="Loading" className="h-40 animate-pulse rounded-xl bg-ink/5" />
  );
}
