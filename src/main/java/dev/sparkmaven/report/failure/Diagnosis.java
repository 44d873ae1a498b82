package dev.sparkmaven.report.failure;

import static java.util.stream.Collectors.joining;

import dev.sparkmaven.report.Event;
import dev.sparkmaven.report.EventReader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Keeps the end of a job's output, and writes the summary if the job fails. */
public final class Diagnosis implements EventReader {

    /** Spark's traces are hundreds of lines, and its shutdown logs some more after them. */
    private static final int KEPT_LINES = 3000;

    private static final int KEPT_LINE_LENGTH = 2000;
    private static final int SHOWN_MESSAGE_LINES = 6;
    private static final int SHOWN_LINE_LENGTH = 400;

    private static final Pattern TASK = Pattern.compile(
            "Lost task (\\d+)\\.\\d+ in stage (\\d+)\\.\\d+ \\(TID \\d+(?:\\) \\(|, )(\\S+?),? executor (\\w+)\\)");

    /** Exceptions that only carry another. */
    private static final Pattern WRAPPER = Pattern.compile(
            "org\\.apache\\.spark\\.Spark\\w*Exception|.*\\.(InvocationTarget|Execution|UndeclaredThrowable"
                    + "|Completion)Exception");

    private final Deque<String> driverErrors = new ArrayDeque<>();
    private final Deque<String> driverOutput = new ArrayDeque<>();
    private final Deque<String> others = new ArrayDeque<>();

    @Override
    public synchronized void read(Event event) {
        if (event instanceof Event.Output output && !output.quiet()) {
            Deque<String> kept =
                    !output.source().isEmpty() ? others : output.standardError() ? driverErrors : driverOutput;
            if (kept.size() == KEPT_LINES) {
                kept.removeFirst();
            }
            kept.addLast(cut(output.text(), KEPT_LINE_LENGTH));
        }
    }

    /**
     * The lines that follow the verdict: the root exception, where it was thrown, and what to do.
     *
     * @param diagnostics what the cluster manager says of the failure; may be empty
     */
    public synchronized String explain(String diagnostics, JobCode code) {
        List<List<String>> logs = List.of(
                List.copyOf(driverErrors),
                List.copyOf(driverOutput),
                diagnostics.lines().toList(),
                List.copyOf(others));
        List<Thrown> fatal = firstFound(logs.subList(0, 3), StackTraces::fatal);
        List<Thrown> trace = fatal.isEmpty() ? firstFound(logs, StackTraces::last) : fatal;
        StringBuilder summary = new StringBuilder();
        String evidence = trace.stream().map(Diagnosis::asText).collect(joining("\n")) + "\n" + diagnostics;
        if (trace.isEmpty()) {
            summary.append(row(
                    "Last output", shorten(diagnostics.lines().count() > 1 ? diagnostics : lastLines(logs.get(0)))));
        } else {
            describe(trace, fatal.isEmpty() ? "Last exception" : "Cause", code, summary);
            TASK.matcher(evidence)
                    .results()
                    .findFirst()
                    .ifPresent(task -> summary.append(row(
                            "Task",
                            "task " + task.group(1) + " of stage " + task.group(2)
                                    + (task.group(4).equals("driver")
                                            ? ", in the driver's JVM"
                                            : ", on executor " + task.group(4) + " (" + task.group(3) + ")"))));
        }
        // Without a fatal exception the sign may be anywhere. With one, an older line would only mislead.
        String text = fatal.isEmpty() ? evidence + "\n" + lastLines(logs.get(0)) : evidence;
        // A task that an executor cannot even read fails with another exception than the one that it logs.
        String executors = evidence.contains(Rules.UNREADABLE_TASK) ? String.join("\n", logs.get(3)) : "";
        Rules.AFTER_FAILURE.stream()
                .flatMap(rule -> rule.applyTo(text + "\n" + executors, code).stream())
                .findFirst()
                .ifPresent(advice -> summary.append(row("Advice", advice)));
        return summary.toString();
    }

    private static void describe(List<Thrown> trace, String label, JobCode code, StringBuilder summary) {
        Thrown root = trace.get(trace.size() - 1);
        summary.append(row(
                label, shorten(root.headline().replaceFirst("(?s)\\n(Serialization stack|Driver stacktrace):.*", ""))));
        trace.stream()
                .filter(outer -> !WRAPPER.matcher(outer.type()).matches()
                        && !outer.headline().contains(root.type())
                        && !outer.equals(root))
                .filter(outer -> !outer.frames().isEmpty()
                        && code.isUsers(outer.frames().get(0).className())
                        && !outer.type().endsWith("Error"))
                .findFirst()
                .ifPresent(outer -> summary.append(row("Wrapped in", shorten(outer.headline()))));
        IntStream.range(0, trace.size())
                .mapToObj(fromRoot -> trace.get(trace.size() - 1 - fromRoot))
                .flatMap(thrown -> thrown.frames().stream())
                .filter(frame -> frame.line() > 0 && code.isUsers(frame.className()))
                .findFirst()
                .ifPresent(frame -> summary.append(row(
                        "At",
                        code.source(frame.className(), frame.file(), frame.line())
                                .map(source -> source.path() + ":" + frame.line() + "\n"
                                        + cut(source.text().strip(), SHOWN_LINE_LENGTH))
                                .orElse(frame.className() + "." + frame.method() + "(" + frame.file() + ":"
                                        + frame.line() + ")"))));
    }

    private static List<Thrown> firstFound(List<List<String>> logs, Function<List<String>, List<Thrown>> search) {
        return logs.stream()
                .map(search)
                .filter(trace -> !trace.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    private static String asText(Thrown thrown) {
        return thrown.headline()
                + thrown.frames().stream()
                        .map(frame -> "\n\tat " + frame.className() + "." + frame.method())
                        .collect(joining());
    }

    private static String lastLines(List<String> lines) {
        return String.join("\n", lines.subList(Math.max(0, lines.size() - SHOWN_MESSAGE_LINES), lines.size()));
    }

    private static String shorten(String text) {
        return text.strip()
                .lines()
                .limit(SHOWN_MESSAGE_LINES)
                .map(line -> cut(line, SHOWN_LINE_LENGTH))
                .collect(joining("\n"));
    }

    private static String cut(String line, int length) {
        return line.length() <= length ? line : line.substring(0, length) + "...";
    }

    /** A labelled line of the summary, or nothing for no text. */
    public static String row(String label, String text) {
        String head = "  " + label + ": ";
        return text.isEmpty() ? "" : "\n" + head + text.replace("\n", "\n" + " ".repeat(head.length()));
    }
}
