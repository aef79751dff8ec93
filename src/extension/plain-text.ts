// VS Code gives some marks a meaning in what it shows. These keep users' words, labels and file names as they are.

/** Notifications make [text](address) a link, and Quick Picks and the status bar make $(name) an icon. */
export function asPlainText(text: string): string {
  return text.replace(/(?<=[\]$])\(/g, '\u200b(');
}

/** `MarkdownString.appendText` leaves <command:…>, web addresses and entities live. Any punctuation may be escaped. */
export function asMarkdown(text: string): string {
  return asPlainText(text.replace(/\s+/g, ' ')).replace(/[!-/:-@[-`{-~]/g, '\\$&');
}
