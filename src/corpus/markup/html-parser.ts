import { Parser, type Handler, type ParserOptions } from 'htmlparser2';

/** Browsers nest no deeper. */
const MAX_OPEN_ELEMENTS = 512;

/** Where the parser's latest tag or text is in the page. */
export interface Place {
  start(): number;
  end(): number;
}

/**
 * Each tag costs the parser time for every element that is open, and old pages leave thousands open. So where there are
 * too many, all are closed, and a new parser takes over.
 */
export function walkHtml(html: string, options: ParserOptions, handlerFor: (place: Place) => Partial<Handler>): void {
  let parser: Parser;
  let offset = 0;
  const handler = handlerFor({ start: () => offset + parser.startIndex, end: () => offset + parser.endIndex + 1 });
  for (let next = 0; next < html.length;) {
    [offset, next] = [next, html.length];
    const open: string[] = [];
    parser = new Parser(
      {
        ...handler,
        onopentagname(name) {
          if (next < html.length) return;
          if (open.length >= MAX_OPEN_ELEMENTS && html.startsWith('<', offset + parser.startIndex)) {
            next = offset + parser.startIndex;
            parser.pause();
            for (const each of open.reverse()) handler.onclosetag?.(each, true);
          } else {
            open.push(name);
            handler.onopentagname?.(name);
          }
        },
        onclosetag(name, isImplied) {
          if (next < html.length) return;
          open.pop();
          handler.onclosetag?.(name, isImplied);
        },
      },
      options,
    );
    parser.end(html.slice(offset));
  }
}
