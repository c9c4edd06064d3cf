package app.fourinarow.store

import app.fourinarow.core.Event
import org.junit.Assert.assertEquals
import org.junit.Test
import java.net.InetAddress
import java.net.ServerSocket
import java.util.concurrent.LinkedBlockingQueue
import java.util.concurrent.TimeUnit

class OkHttpSocketsTest {
    private val events = LinkedBlockingQueue<Event>()

    @Test
    fun `an address that makes no sense is a closed socket, not a crash`() {
        OkHttpSockets().connect(1, "ws://", events::put)
        assertEquals(Event.SocketClosed(1), events.poll())
    }

    @Test
    fun `a server that refuses the upgrade is a closed socket`() {
        ServerSocket(0, 1, InetAddress.getByName("127.0.0.1")).use { server ->
            OkHttpSockets().connect(2, "ws://127.0.0.1:${server.localPort}/", events::put)
            server.accept().use {
                it.getOutputStream().write("HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n".toByteArray())
                assertEquals(Event.SocketClosed(2), events.poll(1, TimeUnit.MINUTES))
            }
        }
    }
}
