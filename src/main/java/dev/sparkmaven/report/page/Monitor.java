package dev.sparkmaven.report.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sparkmaven.report.Event;
import dev.sparkmaven.report.EventReader;
import dev.sparkmaven.report.LogFile;
import dev.sparkmaven.report.Terminal;
import dev.sparkmaven.runtime.Storage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The live page of a goal's runs, if one is asked for, and the report that each run leaves. */
public final class Monitor implements AutoCloseable {

    public static final Monitor OFF = new Monitor(null, List.of());
    public static final String REPORT = "report.html";

    private final @Nullable PageServer server;
    private final List<EventReader> readers;

    private Monitor(@Nullable PageServer server, List<EventReader> readers) {
        this.server = server;
        this.readers = readers;
    }

    /**
     * Starts serving the page.
     *
     * @param output the folder of the log, and of the report
     */
    public static Monitor start(int port, Path output, Terminal terminal) throws IOException {
        RunState state = new RunState();
        Path log = output.resolve(LogFile.NAME);
        PageServer server = new PageServer(port, state, log);
        // Not through the run's events, since the token has no place in a file that a CI server keeps.
        terminal.info().accept("Live page: " + server.address());
        EventReader saver = event -> {
            try {
                if (event instanceof Event.Finished) {
                    Storage.write(
                            output.resolve(REPORT),
                            Page.render(Page.Saved.of(state.snapshot(), log)).getBytes(UTF_8));
                }
            } catch (IOException e) {
                terminal.warn().accept(REPORT + " could not be written: " + e);
            }
        };
        return new Monitor(server, List.of(state, saver));
    }

    public List<EventReader> readers() {
        return readers;
    }

    /**
     * Connects the stop button.
     *
     * @param manyRuns whether the page is to wait for another run after each
     */
    public void onStop(Consumer<String> stop, boolean manyRuns) {
        if (server != null) {
            server.onStop(stop, manyRuns);
        }
    }

    @Override
    public void close() {
        if (server != null) {
            server.close();
        }
    }
}
