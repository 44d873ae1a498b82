package dev.sparkmaven.report.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.sparkmaven.host.Digests;
import dev.sparkmaven.host.Platform;
import dev.sparkmaven.job.Settings;
import dev.sparkmaven.job.SetupException;
import java.io.IOException;
import java.net.BindException;
import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Serves the live page on loopback, to those who know the run's token. */
final class PageServer implements AutoCloseable {

    private static final int MOST_ROWS = 1000;
    private static final int VIEWS_KEPT = 8;

    /** How long the build waits for an open page to fetch the final state. */
    private static final Duration FAREWELL = Duration.ofSeconds(2);

    private final String base = "/" + Digests.random() + "/";
    private final RunState state;
    private final Path logFile;
    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Map<List<Object>, LogView> views = new LinkedHashMap<>(16, 0.75f, true);
    private final CompletableFuture<Boolean> savedFetched = new CompletableFuture<>();
    private volatile Consumer<String> stopper = reason -> {};
    private volatile boolean outlivesRuns;
    private volatile Instant lastPoll = Instant.EPOCH;

    /** @param staysUp whether the server is still there after this run */
    private record Reply(RunState.Snapshot state, LogView.Window log, boolean staysUp) {}

    PageServer(int port, RunState state, Path logFile) throws IOException {
        this.state = state;
        this.logFile = logFile;
        try {
            server = HttpServer.create(new InetSocketAddress(Platform.loopback(), port), 0);
        } catch (BindException e) {
            throw new SetupException(
                    "<monitorPort> is " + port + ", which cannot be opened: " + e.getMessage()
                            + ". Choose another, or remove it to get a free one.",
                    e);
        }
        server.setExecutor(threads);
        server.createContext("/", this::handle);
        server.start();
    }

    String address() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + base;
    }

    void onStop(Consumer<String> stop, boolean manyRuns) {
        stopper = stop;
        outlivesRuns = manyRuns;
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().getPath();
            // Another site can point its own name at 127.0.0.1, but cannot make the browser send this header.
            boolean ownHost = String.valueOf(exchange.getRequestHeaders().getFirst("Host"))
                    .matches("(127\\.0\\.0\\.1|localhost)(:\\d+)?");
            if (!ownHost
                    || !MessageDigest.isEqual(
                            base.getBytes(UTF_8),
                            path.substring(0, Math.min(path.length(), base.length()))
                                    .getBytes(UTF_8))) {
                send(exchange, 403, "text/plain", "Open the address that Maven printed.");
                return;
            }
            try {
                route(exchange, exchange.getRequestMethod() + " " + path.substring(base.length()));
            } catch (IllegalArgumentException e) {
                send(exchange, 400, "text/plain", "The query is not one that the page sends.");
            }
        }
    }

    private void route(HttpExchange exchange, String request) throws IOException {
        switch (request) {
            case "GET " -> send(exchange, 200, "text/html", Page.render(null));
            case "GET view" -> send(exchange, 200, "application/json", Page.JSON.toJson(view(query(exchange))));
            case "GET saved" -> {
                send(exchange, 200, "application/json", Page.JSON.toJson(Page.Saved.of(state.snapshot(), logFile)));
                savedFetched.complete(true);
            }
            case "POST stop" -> {
                stopper.accept("The job was stopped from the live page.");
                send(exchange, 200, "text/plain", "Stopping.");
            }
            default -> send(exchange, 404, "text/plain", "There is no such page.");
        }
    }

    private Reply view(Map<String, String> query) throws IOException {
        lastPoll = Instant.now();
        RunState.Snapshot snapshot = state.snapshot();
        Set<LineLevel> levels = Settings.splitList(query.getOrDefault("levels", "")).stream()
                .map(LineLevel::valueOf)
                .collect(Collectors.toSet());
        LogView.Filter filter =
                new LogView.Filter(levels, query.getOrDefault("search", "").toLowerCase(Locale.ROOT));
        LogView view;
        synchronized (views) {
            // Before the first run, the log on disk is an earlier build's.
            view = views.computeIfAbsent(
                    List.of(snapshot.run(), filter),
                    key -> new LogView(snapshot.run() == 0 ? logFile.resolveSibling("none") : logFile, filter));
            if (views.size() > VIEWS_KEPT) {
                views.remove(views.keySet().iterator().next());
            }
        }
        int count = Math.max(0, Math.min(MOST_ROWS, Integer.parseInt(query.getOrDefault("count", "0"))));
        return new Reply(snapshot, view.window(Long.parseLong(query.getOrDefault("from", "-1")), count), outlivesRuns);
    }

    private static Map<String, String> query(HttpExchange exchange) {
        return Stream.of(requireNonNullElse(exchange.getRequestURI().getRawQuery(), "")
                        .split("&", -1))
                .map(pair -> pair.split("=", 2))
                .filter(pair -> pair.length == 2)
                .collect(Collectors.toMap(
                        pair -> pair[0], pair -> URLDecoder.decode(pair[1], UTF_8), (first, again) -> again));
    }

    private static void send(HttpExchange exchange, int status, String type, String text) throws IOException {
        byte[] body = text.getBytes(UTF_8);
        Map.of(
                        "Content-Type",
                        type + "; charset=utf-8",
                        "Cache-Control",
                        "no-store",
                        "X-Content-Type-Options",
                        "nosniff",
                        "X-Frame-Options",
                        "DENY")
                .forEach(exchange.getResponseHeaders()::set);
        exchange.sendResponseHeaders(status, body.length);
        exchange.getResponseBody().write(body);
        exchange.getResponseBody().flush();
    }

    @Override
    public void close() {
        if (!outlivesRuns && lastPoll.plus(FAREWELL).isAfter(Instant.now())) {
            savedFetched
                    .completeOnTimeout(false, FAREWELL.toMillis(), TimeUnit.MILLISECONDS)
                    .join();
        }
        server.stop(0);
        threads.shutdownNow();
    }
}
