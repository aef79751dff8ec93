import { createBirpc, type BirpcReturn } from 'birpc';

export interface Channel {
  send(message: object): unknown;
  listen(receive: (message: unknown) => void): unknown;
}

export type Connection<Remote extends object, Local extends object> = BirpcReturn<Remote, Local>;

/** birpc's reply, whose `e` is what the call threw. */
interface Reply {
  e?: { name: string; message: string };
}

/** Serves `local` to the other end, and returns its methods. A call that throws there rejects here. */
export function connect<Remote extends object, Local extends object>(
  local: Local,
  channel: Channel,
): Connection<Remote, Local> {
  return createBirpc<Remote, Local>(local, {
    post: (message: object) => void channel.send(message),
    on: (receive) => void channel.listen(receive),
    // An Error's own fields are lost in JSON.
    serialize: ({ e, ...rest }: Reply) => (e ? { ...rest, e: { name: e.name, message: e.message } } : rest),
    deserialize: ({ e, ...rest }: Reply) => (e ? { ...rest, e: Object.assign(new Error(), e) } : rest),
    // A fit takes as long as it takes.
    timeout: -1,
  });
}
