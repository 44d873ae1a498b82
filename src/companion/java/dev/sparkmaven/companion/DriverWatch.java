package dev.sparkmaven.companion;

import static java.util.stream.Collectors.joining;

import org.apache.spark.SparkContext;
import org.apache.spark.SparkContext$;
import org.apache.spark.util.ShutdownHookManager;
import org.jspecify.annotations.Nullable;
import scala.Option;
import scala.runtime.BoxedUnit;

/** Reports what no listener event tells: the UI's address, and a driver that outlives its main method. */
final class DriverWatch implements Runnable {

    private static final long LINGER_MILLIS = 5000;

    private final Thread creator = Thread.currentThread();
    private volatile boolean mainThrew;

    private DriverWatch() {}

    static void start() {
        DriverWatch watch = new DriverWatch();
        if (watch.isMain()) {
            Thread.UncaughtExceptionHandler usual = watch.creator.getUncaughtExceptionHandler();
            watch.creator.setUncaughtExceptionHandler((thread, thrown) -> {
                watch.mainThrew = true;
                usual.uncaughtException(thread, thrown);
            });
        }
        Thread thread = new Thread(watch, "spark-maven-watch");
        thread.setDaemon(true);
        thread.start();
    }

    private boolean isMain() {
        return creator.getName().equals("main");
    }

    @Override
    public void run() {
        try {
            SparkContext context = awaitContext();
            if (context != null && context.uiWebUrl().isDefined()) {
                Wire.send(Wire.Kind.UI, context.uiWebUrl().get());
            }
            if (context != null && context.master().startsWith("local-cluster")) {
                stopFirstAtShutdown(context);
            }
            if (isMain()) {
                creator.join();
                Thread.sleep(LINGER_MILLIS);
                reportLingering();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** The context becomes the active one a moment after it has created its listeners. */
    private @Nullable SparkContext awaitContext() throws InterruptedException {
        for (int tries = 0; tries < 6000 && creator.isAlive(); tries++) {
            Option<SparkContext> context = SparkContext$.MODULE$.getActive();
            if (context.isDefined()) {
                return context.get();
            }
            Thread.sleep(50);
        }
        return null;
    }

    /**
     * A local cluster's workers would kill their executors first, and the master would bury the job's error in
     * relaunches.
     */
    private static void stopFirstAtShutdown(SparkContext context) {
        try {
            ShutdownHookManager.addShutdownHook(ShutdownHookManager.DEFAULT_SHUTDOWN_PRIORITY() + 1, () -> {
                context.stop();
                return BoxedUnit.UNIT;
            });
        } catch (IllegalStateException shuttingDown) {
            // The job has ended already.
        }
    }

    private void reportLingering() {
        try {
            // Fails once the JVM shuts down, and slow shutdown hooks are not what is looked for.
            Runtime.getRuntime().removeShutdownHook(Thread.currentThread());
        } catch (IllegalStateException shuttingDown) {
            return;
        }
        String names = Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> !thread.isDaemon())
                .map(Thread::getName)
                .filter(name -> !name.equals("DestroyJavaVM"))
                .sorted()
                .limit(5)
                .collect(joining(", "));
        Wire.send(Wire.Kind.LINGERING, mainThrew, names);
    }
}
