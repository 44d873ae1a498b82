package dev.sparkmaven.companion;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Executors;

/** Serves a job's files from the submitting host to a cluster that uploads nothing, under a path nobody can guess. */
public final class FileServer {

    static final String REPORT = "report/";

    private FileServer() {}

    /** Takes the address that the cluster dials, then the files. File {@code n} is at {@code <base>n/<any name>}. */
    public static void main(String[] arguments) throws IOException {
        List<String> files = Arrays.asList(arguments).subList(1, arguments.length);
        String base = "/" + UUID.randomUUID() + "/";
        HttpServer server = HttpServer.create(new InetSocketAddress(Interfaces.serving(arguments[0]), 0), 0);
        server.setExecutor(Executors.newFixedThreadPool(8));
        server.createContext(base, exchange -> {
            try {
                answer(exchange, exchange.getRequestURI().getPath().substring(base.length()), files);
            } finally {
                exchange.close();
            }
        });
        server.start();
        Wire.send(Wire.Kind.SERVING, server.getAddress().getPort(), base);
    }

    private static void answer(HttpExchange exchange, String path, List<String> files) throws IOException {
        if (path.startsWith(REPORT)) {
            String[] report = path.split("/", 3);
            Wire.send(Wire.Kind.valueOf(report[1]), Wire.decode(report[2]));
            exchange.sendResponseHeaders(200, -1);
            return;
        }
        int index = path.matches("\\d{1,6}/.+") ? Integer.parseInt(path.substring(0, path.indexOf('/'))) : files.size();
        if (index >= files.size()) {
            exchange.sendResponseHeaders(404, -1);
            return;
        }
        Path file = Paths.get(files.get(index));
        exchange.sendResponseHeaders(200, Files.size(file));
        Files.copy(file, exchange.getResponseBody());
    }
}
