package sudoku.adapters.http;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.adapters.http.Client.problem;

import com.sun.net.httpserver.HttpHandler;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import org.junit.jupiter.api.Test;

class GracefulServerTest {
    @Test
    void itServesAnyHandlerAndAnswersItsProblems() throws IOException {
        HttpHandler shop = exchange -> {
            if (exchange.getRequestURI().getQuery() == null) {
                throw Problem.badRequest("name a product");
            }
            Reply.start(exchange, 200, "text/plain", new byte[] {'7'}).close();
        };
        InetSocketAddress address = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
        GracefulServer server = new GracefulServer(shop, HttpLimits.DEFAULT, address, List.of(), System::nanoTime);
        try {
            Client client = new Client(server.uri());

            assertThat(client.get("/stock?pencils").body()).isEqualTo("7");
            assertThat(problem(400, client.get("/stock"))).isEqualTo("name a product");
        } finally {
            server.stop(() -> {});
        }
    }
}
