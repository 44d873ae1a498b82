package dev.sparkmaven.companion;

import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.util.Map;
import java.util.stream.Stream;

/** Stands in for the main class of a cluster-mode driver, to restore what the way there loses. */
public final class Entry {

    /** Marks an argument that travels encoded. */
    public static final String ENCODED = "b64:";

    /** The setting that asks for {@code spark.executorEnv.*} in the driver's environment too. */
    public static final String ADOPT_ENVIRONMENT = "spark.maven.adoptEnvironment";

    private Entry() {}

    /** Takes the job's main class, then its arguments. */
    public static void main(String[] words) throws Throwable {
        ServedFiles.adopt();
        if (Boolean.getBoolean(ADOPT_ENVIRONMENT)) {
            adoptEnvironment();
        }
        LogFilePlugin.reconfigure(System.getProperty(LogFilePlugin.FILE));
        String[] arguments = Stream.of(words).skip(1).map(Entry::restore).toArray(String[]::new);
        Class<?> job =
                Class.forName(restore(words[0]), true, Thread.currentThread().getContextClassLoader());
        try {
            job.getMethod("main", String[].class).invoke(null, (Object) arguments);
        } catch (InvocationTargetException e) {
            throw e.getTargetException();
        }
    }

    public static String restore(String word) {
        return word.startsWith(ENCODED) ? Wire.decode(word.substring(ENCODED.length())) : word;
    }

    /** A standalone master's REST server drops variables, and has no setting for them. Spark opens java.util. */
    @SuppressWarnings("unchecked")
    private static void adoptEnvironment() throws ReflectiveOperationException {
        Field backing = System.getenv().getClass().getDeclaredField("m");
        backing.setAccessible(true);
        Map<String, String> environment = (Map<String, String>) backing.get(System.getenv());
        String prefix = "spark.executorEnv.";
        for (String key : System.getProperties().stringPropertyNames()) {
            if (key.startsWith(prefix)) {
                environment.put(key.substring(prefix.length()), System.getProperty(key));
            }
        }
    }
}
