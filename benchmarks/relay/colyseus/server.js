/** A Colyseus room that only forwards bytes, as `bare.py` does. Its port is its one argument. */

import { argv } from "node:process";
import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";

const FRAME = 0;
const SNAPSHOT = 2;
const PING = 3;

class Relay extends Room {
  onCreate() {
    this.patchRate = null;
    this.onMessageBytes(FRAME, (client, frame) => {
      if (frame[0] === SNAPSHOT) this.broadcastBytes(FRAME, frame, { except: client });
      else if (frame[0] === PING) client.sendBytes(FRAME, frame);
      else {
        const stamped = new Uint8Array(frame.length + 1);
        stamped.set(frame);
        stamped[frame.length] = this.clients.indexOf(client);
        this.clients[0].sendBytes(FRAME, stamped);
      }
    });
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("relay", Relay).filterBy(["code"]);
await server.listen(Number(argv[2]), "127.0.0.1");
