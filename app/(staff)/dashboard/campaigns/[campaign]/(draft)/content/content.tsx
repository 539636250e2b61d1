"use client";

import type { ReactNode } from "react";
import { GameEditor } from "../game-editor";

export function ContentTab(): ReactNode {
  return <GameEditor part="Content" />;
}
