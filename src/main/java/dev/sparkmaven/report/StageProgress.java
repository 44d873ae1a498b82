package dev.sparkmaven.report;

import java.time.Duration;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The running stages, as a bar for a terminal and as occasional lines for a build log. */
final class StageProgress {

    private static final int BAR_WIDTH = 24;

    /** Fits a terminal of 80 columns. */
    private static final int LINE_WIDTH = 79;

    /** A job can have thousands of stages. */
    private static final long QUIET_NANOS = Duration.ofSeconds(5).toNanos();

    private final Map<Integer, Event.Stage> running = new TreeMap<>();
    private final Set<Integer> announced = new HashSet<>();
    private @Nullable Long lastLineAt;

    /** Returns a line for the build log, if one is due. */
    Optional<String> update(Event.Stage stage, long nanoTime) {
        if (stage.isRunning()) {
            running.put(stage.id(), stage);
        } else {
            running.remove(stage.id());
        }
        boolean endsAnnounced = !stage.isRunning() && announced.remove(stage.id());
        boolean due = lastLineAt == null || nanoTime - lastLineAt >= QUIET_NANOS;
        if (!endsAnnounced && !(due && (stage.done() > 0 || !stage.isRunning()))) {
            return Optional.empty();
        }
        if (stage.isRunning()) {
            announced.add(stage.id());
        }
        lastLineAt = nanoTime;
        return Optional.of("Stage " + stage.id() + " (" + stage.name() + "): " + counts(stage)
                + (stage.isRunning() ? "" : ", " + stage.status()));
    }

    void clear() {
        running.clear();
    }

    /** Empty while no stage runs. */
    String bar() {
        return running.values().stream()
                .findFirst()
                .map(stage -> {
                    int filled = (int) ((long) BAR_WIDTH * stage.done() / Math.max(1, stage.tasks()));
                    String line = "Stage " + stage.id() + " [" + "=".repeat(filled)
                            + " ".repeat(Math.max(0, BAR_WIDTH - filled)) + "] " + counts(stage)
                            + (running.size() > 1 ? " (+" + (running.size() - 1) + " more)" : "") + "  "
                            + stage.name().replaceAll("[^ -~]", "?");
                    return line.substring(0, Math.min(line.length(), LINE_WIDTH));
                })
                .orElse("");
    }

    private static String counts(Event.Stage stage) {
        return stage.done() + "/" + stage.tasks() + " tasks"
                + (stage.failed() > 0 ? ", " + stage.failed() + " failed" : "");
    }
}
