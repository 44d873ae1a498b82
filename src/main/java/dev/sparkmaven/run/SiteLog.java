package dev.sparkmaven.run;

import dev.sparkmaven.job.LogLevel;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Finds the lines that are below the log level, for a driver that logs as its cluster has it set up. Such a layout
 * shows only a logger's short name, so a record counts as Spark's if that looks like a class and is none of the user's.
 */
final class SiteLog {

    private static final Pattern RECORD =
            Pattern.compile(LogLevel.RECORD_START + "(TRACE|DEBUG|INFO|WARN|ERROR) +(?:\\[[^]]*] +)?([\\w.$]+)");

    private static final Pattern SPARKS_LOGGER = Pattern.compile("[A-Z].*|log|deprecation");
    private static final Pattern CONTINUATION = Pattern.compile("\\s.*|=*|Default YARN executor launch context:");

    private final LogLevel level;
    private final Set<String> ownLoggers;
    private boolean inQuietRecord;

    SiteLog(LogLevel level, Set<String> ownClasses) {
        this.level = level;
        this.ownLoggers = ownClasses.stream().map(SiteLog::shortName).collect(Collectors.toSet());
    }

    /** Takes the lines in their order. */
    boolean isQuiet(boolean standardError, String line) {
        Matcher record = RECORD.matcher(line);
        if (record.lookingAt()) {
            String logger = shortName(record.group(2));
            boolean sparks = SPARKS_LOGGER.matcher(logger).matches() && !ownLoggers.contains(logger);
            inQuietRecord =
                    sparks && (LogLevel.valueOf(record.group(1)).isBelow(level) || logger.equals("NativeCodeLoader"));
            return inQuietRecord;
        }
        if (!standardError) {
            return false;
        }
        inQuietRecord &= CONTINUATION.matcher(line).matches();
        return inQuietRecord || ExecutorLogs.isBanner(line);
    }

    private static String shortName(String logger) {
        return logger.substring(logger.lastIndexOf('.') + 1).replaceFirst("\\$$", "");
    }
}
