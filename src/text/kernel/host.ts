// What the kernel asks of JavaScript, which has Unicode's tables. Places are in the window.

export declare function classify(at: i32): i32;
export declare function isPrefix(start: i32, end: i32): bool;
export declare function idOf(start: i32, end: i32): i32;
