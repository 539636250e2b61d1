import { useState } from "react";

export interface Message {
  text: string;
  tone: "plain" | "good" | "bad";
  /** Tells it from the same words said before, so that it is shown and spoken again. */
  serial: number;
}

interface Messages {
  message?: Message;
  say(text: string, tone?: Message["tone"]): void;
  hush(): void;
}

export function useMessage(): Messages {
  const [message, setMessage] = useState<Message>();
  return {
    message,
    say: (text, tone = "plain") =>
      setMessage((last) => ({ text, tone, serial: (last?.serial ?? 0) + 1 })),
    hush: () => setMessage(undefined),
  };
}
