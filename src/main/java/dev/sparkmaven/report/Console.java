package dev.sparkmaven.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;
import java.util.function.Consumer;

/** Shows the job's output as it is, the plugin's words through Maven's log, and the progress of stages. */
public final class Console implements EventReader {

    private static final String ERASE_LINE = "\r\u001b[2K";

    /** A line that wraps in a narrow terminal could not be redrawn. */
    private static final String UNWRAPPED = "\u001b[?7l%s\u001b[?7h";

    private final Terminal terminal;
    private final StageProgress progress = new StageProgress();
    private final StringBuilder pending = new StringBuilder();
    private boolean pendingIsError;
    private String drawn = "";

    public Console(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void read(Event event) {
        if (event instanceof Event.Output output) {
            if (!output.quiet()) {
                if (output.standardError() != pendingIsError) {
                    writePending();
                    pendingIsError = output.standardError();
                }
                pending.append(output.labelled()).append(System.lineSeparator());
            }
        } else if (event instanceof Event.Message message) {
            say(message.warning() ? terminal.warn() : terminal.info(), message.text());
        } else if (event instanceof Event.Stage stage) {
            progress.update(stage, System.nanoTime())
                    .filter(line -> !terminal.interactive())
                    .ifPresent(line -> say(terminal.info(), line));
        } else if (event instanceof Event.SparkUi ui) {
            say(terminal.info(), "Spark UI: " + ui.address());
        } else if (event instanceof Event.Finished) {
            progress.clear();
        }
    }

    private void say(Consumer<String> log, String text) {
        writePending();
        draw("");
        text.lines().forEach(log);
    }

    @Override
    public void flush() {
        writePending();
        if (terminal.interactive()) {
            draw(progress.bar());
        }
    }

    private void writePending() {
        if (!pending.isEmpty()) {
            draw("");
            PrintStream stream = pendingIsError ? terminal.err() : terminal.out();
            stream.writeBytes(pending.toString().getBytes(UTF_8));
            stream.flush();
            pending.setLength(0);
        }
    }

    private void draw(String bar) {
        if (!bar.equals(drawn)) {
            terminal.out().print(ERASE_LINE + (bar.isEmpty() ? "" : UNWRAPPED.formatted(bar)));
            terminal.out().flush();
            drawn = bar;
        }
    }
}
