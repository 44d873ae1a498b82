package dev.sparkmaven.run;

import dev.sparkmaven.host.Platform;
import dev.sparkmaven.host.Waiting;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;

/** Notices the Enter key. A goal in a shell's background goes on without it, until it is in the foreground again. */
final class EnterKey {

    private static final Duration RETRY = Duration.ofMillis(250);

    private final AtomicBoolean pressed = new AtomicBoolean();

    private EnterKey() {}

    static EnterKey on(InputStream keyboard) {
        // A terminal would stop all of Maven for a read from the background. Now that read only fails.
        Platform.ignoreSignal("TTIN");
        EnterKey enter = new EnterKey();
        Waiting.inBackground("keyboard", () -> enter.listen(keyboard));
        return enter;
    }

    /** Whether it was pressed since the last call. */
    boolean wasPressed() {
        return pressed.getAndSet(false);
    }

    private boolean listen(InputStream keyboard) throws InterruptedException {
        for (int key = 0; key >= 0; ) {
            try {
                key = keyboard.read();
                pressed.compareAndSet(false, key == '\n');
            } catch (IOException inBackground) {
                Thread.sleep(RETRY.toMillis());
            }
        }
        return true;
    }
}
