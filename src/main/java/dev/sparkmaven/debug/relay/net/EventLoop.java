package dev.sparkmaven.debug.relay.net;

import static java.util.Objects.requireNonNull;

import dev.sparkmaven.debug.jdwp.JdwpException;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.SelectableChannel;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The thread that owns all of a relay's state. Once it runs, only {@link #stop} may be called from another. */
public final class EventLoop {
    private static final Duration STOP_LIMIT = Duration.ofSeconds(2);

    private final Selector selector;
    private final Consumer<RuntimeException> bugs;
    private final Thread thread = new Thread(this::run, "jdwp-relay");
    private final Queue<Timer> timers = new PriorityQueue<>((a, b) -> Long.signum(a.due - b.due));
    private final Set<Connection> unflushed = new LinkedHashSet<>();
    private volatile @Nullable Runnable lastAction;

    /** What a channel does when it is ready. */
    interface Handler {
        void ready() throws IOException;

        /** Called when {@link #ready} has thrown. */
        void abandon();
    }

    private record Timer(long due, Runnable action) {}

    public EventLoop(Consumer<RuntimeException> bugs) throws IOException {
        this.selector = Selector.open();
        this.bugs = bugs;
        thread.setDaemon(true);
    }

    public void start() {
        thread.start();
    }

    /** Runs one more action on the loop, closes every channel and waits briefly for both. */
    public void stop(Runnable action) {
        lastAction = action;
        selector.wakeup();
        if (thread.getState() == Thread.State.NEW) {
            closeChannels();
        } else if (!thread.equals(Thread.currentThread())) {
            try {
                thread.join(STOP_LIMIT.toMillis());
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
    }

    void after(Duration delay, Runnable action) {
        schedule(delay, action);
    }

    private Timer schedule(Duration delay, Runnable action) {
        Timer timer = new Timer(System.nanoTime() + delay.toNanos(), action);
        timers.add(timer);
        return timer;
    }

    /** Runs the action if the promise is still open after the delay. */
    public void unlessSettled(Promise<?> promise, Duration delay, Runnable action) {
        Timer timer = schedule(delay, action);
        promise.whenSettled(() -> timers.remove(timer));
    }

    SelectionKey register(SelectableChannel channel, int interest, Handler handler) throws IOException {
        return channel.configureBlocking(false).register(selector, interest, handler);
    }

    /** Writes wait for the end of the turn, so that pipelined packets share a system call and a segment. */
    void flushSoon(Connection connection) {
        unflushed.add(connection);
    }

    static void closeQuietly(Closeable closeable) {
        try {
            closeable.close();
        } catch (IOException e) {
            // The descriptor is released all the same, and nothing more can be done with it.
        }
    }

    private void run() {
        try {
            while (lastAction == null) {
                selector.select(this::serve, millisToNextTimer());
                while (!timers.isEmpty() && timers.element().due - System.nanoTime() <= 0) {
                    guarded(timers.remove().action);
                }
                flush();
            }
            guarded(requireNonNull(lastAction));
            flush();
        } catch (IOException e) {
            bugs.accept(new UncheckedIOException(e));
        } finally {
            closeChannels();
        }
    }

    /** Zero, to a selector, means no limit. */
    private long millisToNextTimer() {
        return timers.isEmpty()
                ? 0
                : Math.max(1, TimeUnit.NANOSECONDS.toMillis(timers.element().due - System.nanoTime()));
    }

    private void serve(SelectionKey key) {
        Handler handler = (Handler) key.attachment();
        try {
            if (key.isValid()) {
                handler.ready();
            }
        } catch (IOException | JdwpException e) {
            guarded(handler::abandon);
        } catch (RuntimeException e) {
            bugs.accept(e);
            guarded(handler::abandon);
        }
    }

    private void flush() {
        while (!unflushed.isEmpty()) {
            List<Connection> batch = List.copyOf(unflushed);
            unflushed.clear();
            batch.forEach(connection -> guarded(connection::flush));
        }
    }

    private void guarded(Runnable action) {
        try {
            action.run();
        } catch (RuntimeException e) {
            bugs.accept(e);
        }
    }

    private void closeChannels() {
        if (selector.isOpen()) {
            List.copyOf(selector.keys()).forEach(key -> closeQuietly(key.channel()));
            closeQuietly(selector);
        }
    }
}
