package dev.sparkmaven.report.failure;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds stack traces in log lines. A trace is its exceptions, from the outermost to the root cause. */
final class StackTraces {

    private static final String NAME = "[\\p{L}_$][\\p{L}\\p{N}_$.]*+";

    /** What a JVM or YARN prints for an exception that ends the main method. */
    private static final Pattern FATAL = Pattern.compile(
            "(?:Exception in thread \"main\"|User class threw exception:) ?(?:(" + NAME + ")(?:: ?(.*))?)?$");

    /** What a logger or {@code printStackTrace} prints. Frames must follow for it to count. */
    private static final Pattern LOGGED =
            Pattern.compile("(?:Exception in thread \"[^\"]*\" )?((?=[^:\\s]*\\.)" + NAME + ")(?:: ?(.*))?");

    private static final Pattern CAUSE = Pattern.compile("Caused by: (" + NAME + ")(?:: ?(.*))?");
    private static final Pattern FRAME =
            Pattern.compile("\\tat (?:[^\\s(]*?/+(?!0x|\\d))?([^\\s(]+)\\.([^\\s.(]+)\\(([^:)]*)(?::(\\d{1,9}))?\\).*");
    private static final Pattern LOG_RECORD = Pattern.compile("\\d{2,4}[/-]\\d\\d[/-]\\d\\d[ T]\\d\\d:\\d\\d.*");

    /** Errors of Spark's clean-up, which follow good and bad runs alike. */
    private static final Pattern CLEAN_UP =
            Pattern.compile("ShutdownHookManager|deleteRecursively|DiskBlockManager.doStop|SparkEnv.stop");

    private static final int LONGEST_MESSAGE_LINES = 300;

    private StackTraces() {}

    /** The trace that ended the main method, or an empty list. */
    static List<Thrown> fatal(List<String> lines) {
        for (int i = lines.size() - 1; i >= 0; i--) {
            Matcher start = FATAL.matcher(lines.get(i));
            if (start.find()) {
                // A logger puts the exception on the next line.
                return start.group(1) != null ? read(lines, i, start) : logged(lines, i + 1);
            }
        }
        return List.of();
    }

    /** The last trace that is not about cleaning up, or an empty list. */
    static List<Thrown> last(List<String> lines) {
        for (int i = lines.size() - 1; i >= 0; i--) {
            List<Thrown> trace = logged(lines, i);
            if (!trace.isEmpty()
                    && !trace.get(0).frames().isEmpty()
                    && trace.stream()
                            .flatMap(thrown -> thrown.frames().stream())
                            .noneMatch(frame -> CLEAN_UP.matcher(frame.className() + "." + frame.method())
                                    .find())) {
                return trace;
            }
        }
        return List.of();
    }

    private static List<Thrown> logged(List<String> lines, int index) {
        Matcher start = LOGGED.matcher(index < lines.size() ? lines.get(index) : "");
        return start.matches() ? read(lines, index, start) : List.of();
    }

    private static List<Thrown> read(List<String> lines, int first, Matcher header) {
        List<Thrown> trace = new ArrayList<>();
        StringBuilder message = new StringBuilder(requireNonNullElse(header.group(2), ""));
        List<Thrown.Frame> frames = new ArrayList<>();
        int next = first + 1;
        for (; next < lines.size(); next++) {
            String line = lines.get(next);
            Matcher frame = FRAME.matcher(line);
            Matcher cause = CAUSE.matcher(line);
            if (frame.matches()) {
                frames.add(new Thrown.Frame(
                        frame.group(1),
                        frame.group(2),
                        frame.group(3),
                        frame.group(4) == null ? 0 : Integer.parseInt(frame.group(4))));
            } else if (cause.matches()) {
                trace.addAll(read(lines, next, cause));
                break;
            } else if (frames.isEmpty()
                    && !LOG_RECORD.matcher(line).matches()
                    && !line.startsWith("\t...")
                    && next - first < LONGEST_MESSAGE_LINES) {
                message.append('\n').append(line);
            } else if (!continuesTrace(line)) {
                break;
            }
        }
        trace.add(0, new Thrown(header.group(1), message.toString(), frames));
        return trace;
    }

    /** Spark prints a task's trace inside the message of the driver's. */
    private static boolean continuesTrace(String line) {
        return line.isBlank() || line.startsWith("\t") || line.equals("Driver stacktrace:");
    }
}
