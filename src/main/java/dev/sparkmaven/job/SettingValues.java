package dev.sparkmaven.job;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Checks and tidies the values of the Spark settings whose mistakes Spark reports late or obscurely. */
public final class SettingValues {

    private static final Pattern MEMORY = Pattern.compile("([1-9]\\d{0,11})\\s*([kmgt])b?");

    /** Spark reserves 300 MB of a heap and wants one and a half times that. */
    private static final long SMALLEST_HEAP_KB = 450 * 1024;

    private SettingValues() {}

    public static String normalize(String key, String value) {
        return switch (key) {
            case Keys.MASTER -> Master.parse(value).url();
            case Keys.DEPLOY_MODE -> oneOf(value, List.of("client", "cluster"));
            case Keys.DRIVER_MEMORY, Keys.EXECUTOR_MEMORY -> memory(value);
            case Keys.EXECUTOR_CORES -> String.valueOf(number(value, 1, Integer.MAX_VALUE));
            case Keys.EXECUTORS -> String.valueOf(number(value, 0, Integer.MAX_VALUE));
            case Keys.DRIVER_JAVA_OPTIONS, Keys.EXECUTOR_JAVA_OPTIONS ->
                JvmOptions.join(javaOptions(key, JvmOptions.split(value)));
            default -> value;
        };
    }

    /** The choice that equals the value, whatever its case. */
    public static String oneOf(String value, List<String> choices) {
        return choices.stream()
                .filter(value::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(
                        () -> new SetupException("'" + value + "' is not one of: " + String.join(", ", choices) + "."));
    }

    public static int number(String value, int least, int most) {
        if (!value.matches("\\d{1,9}") || Integer.parseInt(value) < least || Integer.parseInt(value) > most) {
            throw new SetupException("'" + value + "' is not a whole number "
                    + (most == Integer.MAX_VALUE ? "of at least " + least : "from " + least + " to " + most) + ".");
        }
        return Integer.parseInt(value);
    }

    public static List<String> javaOptions(String key, List<String> options) {
        for (String option : options) {
            if (option.startsWith("-Xmx")) {
                throw new SetupException("Spark refuses " + option + " among JVM options. Set <"
                        + (key.equals(Keys.DRIVER_JAVA_OPTIONS) ? "driverMemory" : "executorMemory") + "> instead.");
            }
        }
        return options;
    }

    private static String memory(String value) {
        Matcher size = MEMORY.matcher(value.toLowerCase(Locale.ROOT));
        if (!size.matches()) {
            throw new SetupException(
                    "'" + value + "' is no memory size. Write a whole number with a unit, such as 1536m or 4g.");
        }
        if (Long.parseLong(size.group(1)) * Math.pow(1024, "kmgt".indexOf(size.group(2))) < SMALLEST_HEAP_KB) {
            throw new SetupException("'" + value + "' is less memory than Spark starts with. Write 512m or more.");
        }
        return size.group(1) + size.group(2);
    }
}
