package dev.sparkmaven.debug.relay.net;

import static java.util.Objects.requireNonNull;

import dev.sparkmaven.debug.jdwp.JdwpException;
import dev.sparkmaven.debug.jdwp.Struct;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A result that comes later, for use on the event loop only. Unlike with a CompletableFuture, callbacks run in the
 * order in which they were added, and the order of JDWP packets rests on that.
 *
 * <p>A {@link JdwpException} fails a promise. Any other exception is a bug, and travels up to the event loop.
 */
public final class Promise<T> {
    private final Queue<Runnable> callbacks = new ArrayDeque<>(1);
    private @Nullable T value;
    private @Nullable JdwpException failure;

    public static <T> Promise<T> of(T value) {
        Promise<T> promise = new Promise<>();
        promise.complete(value);
        return promise;
    }

    /** The result of a command that returns nothing. */
    public static Promise<Struct> done() {
        return of(Struct.EMPTY);
    }

    public static <T> Promise<T> failed(int errorCode) {
        return failed(new JdwpException(errorCode));
    }

    public static <T> Promise<T> failed(JdwpException failure) {
        Promise<T> promise = new Promise<>();
        promise.fail(failure);
        return promise;
    }

    public static <T> Promise<T> attempt(Supplier<Promise<T>> action) {
        try {
            return action.get();
        } catch (JdwpException e) {
            return failed(e);
        }
    }

    /** Starts the action for every item at once, and gives the results in order, or the first failure. */
    public static <I, T> Promise<List<T>> each(Collection<I> items, Function<I, Promise<T>> action) {
        List<Promise<T>> parts = new ArrayList<>(items.size());
        for (I item : List.copyOf(items)) {
            parts.add(attempt(() -> action.apply(item)));
        }
        Promise<List<T>> whole = new Promise<>();
        AtomicInteger missing = new AtomicInteger(parts.size() + 1);
        Runnable arrived = () -> {
            if (missing.decrementAndGet() == 0) {
                whole.complete(
                        parts.stream().map(part -> requireNonNull(part.value)).toList());
            }
        };
        parts.forEach(part -> part.when(result -> arrived.run(), whole::fail));
        arrived.run();
        return whole;
    }

    /** As {@link #each}, for actions whose results do not matter. */
    public static <I, T> Promise<Struct> all(Collection<I> items, Function<I, Promise<T>> action) {
        return each(items, action).map(results -> Struct.EMPTY);
    }

    public boolean isSettled() {
        return value != null || failure != null;
    }

    public boolean hasFailed() {
        return failure != null;
    }

    /** Does nothing if the promise is settled. */
    public void complete(T result) {
        if (!isSettled()) {
            value = result;
            runCallbacks();
        }
    }

    /** Does nothing if the promise is settled. */
    public void fail(JdwpException cause) {
        if (!isSettled()) {
            failure = cause;
            runCallbacks();
        }
    }

    public void when(Consumer<T> succeeded, Consumer<JdwpException> failed) {
        callbacks.add(() -> {
            if (failure == null) {
                succeeded.accept(requireNonNull(value));
            } else {
                failed.accept(failure);
            }
        });
        if (isSettled()) {
            runCallbacks();
        }
    }

    public void whenSettled(Runnable action) {
        when(result -> action.run(), cause -> action.run());
    }

    public <R> Promise<R> map(Function<T, R> next) {
        return then(result -> of(next.apply(result)));
    }

    public <R> Promise<R> then(Function<T, Promise<R>> next) {
        return handle(next, Promise::failed);
    }

    public Promise<T> recover(Function<JdwpException, Promise<T>> next) {
        return handle(Promise::of, next);
    }

    public Promise<T> orElse(T fallback) {
        return recover(cause -> of(fallback));
    }

    /** Recovers only from the absence of the JVM that was asked. */
    public Promise<T> ifAbsent(Supplier<Promise<T>> next) {
        return recover(cause -> cause.isAbsence() ? next.get() : failed(cause));
    }

    /** Recovers only from an error that the JVM gave, as opposed to its absence. */
    public Promise<T> ifRefused(Function<JdwpException, Promise<T>> next) {
        return recover(cause -> cause.isAbsence() ? failed(cause) : next.apply(cause));
    }

    /** Goes on whatever the outcome. */
    public <R> Promise<R> thenAnyway(Supplier<Promise<R>> next) {
        return handle(result -> next.get(), cause -> next.get());
    }

    private <R> Promise<R> handle(Function<T, Promise<R>> succeeded, Function<JdwpException, Promise<R>> failed) {
        Promise<R> next = new Promise<>();
        when(
                result -> attempt(() -> succeeded.apply(result)).when(next::complete, next::fail),
                cause -> attempt(() -> failed.apply(cause)).when(next::complete, next::fail));
        return next;
    }

    private void runCallbacks() {
        while (!callbacks.isEmpty()) {
            callbacks.remove().run();
        }
    }
}
