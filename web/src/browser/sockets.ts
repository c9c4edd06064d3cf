import type { Send, Sockets } from "../store/ports.ts";

export function webSockets(send: Send): Sockets {
  const open = new Map<number, WebSocket>();
  return {
    connect(socket, url) {
      const closed = () => {
        open.delete(socket);
        send({ type: "socketClosed", socket });
      };
      try {
        const connection = new WebSocket(url);
        open.set(socket, connection);
        connection.onopen = () => send({ type: "socketOpened", socket });
        connection.onclose = closed;
        connection.onmessage = ({ data }) => {
          if (typeof data === "string") send({ type: "socketFrame", socket, text: data });
        };
      } catch {
        // A secure page may not open a plain socket.
        closed();
      }
    },
    send(socket, text) {
      const connection = open.get(socket);
      if (connection?.readyState === WebSocket.OPEN) connection.send(text);
    },
    disconnect(socket) {
      const connection = open.get(socket);
      if (!connection) return;
      open.delete(socket);
      connection.onopen = connection.onclose = connection.onmessage = null;
      connection.close();
    },
  };
}
