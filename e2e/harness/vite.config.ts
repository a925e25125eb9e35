import { defineConfig } from "vite";
import { inlineMessages } from "../../scripts/vite/messages.ts";

export default defineConfig({ plugins: [inlineMessages()] });
