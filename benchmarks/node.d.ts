// The little of Node that the benchmarks use. Its full types would leak into the browser's code.
declare module "node:fs" {
  export function readSync(file: number, into: Uint8Array): number;
  export function writeSync(file: number, text: string): number;
}
declare module "node:process" {
  export const argv: string[];
}

// Likewise for Colyseus, which is installed only when a benchmark asks for it.
declare module "@colyseus/core" {
  type Client = { sendBytes(type: number, bytes: Uint8Array): void };
  export class Room {
    patchRate: number | null;
    clients: Client[];
    onMessageBytes(type: number, listener: (client: Client, bytes: Uint8Array) => void): void;
    broadcastBytes(type: number, bytes: Uint8Array, options: { except: Client }): void;
  }
  export class Server {
    constructor(options: { transport: object; greet: boolean });
    define(name: string, room: typeof Room): { filterBy(options: string[]): void };
    listen(port: number, host: string): Promise<void>;
  }
}
declare module "@colyseus/ws-transport" {
  export class WebSocketTransport {}
}
