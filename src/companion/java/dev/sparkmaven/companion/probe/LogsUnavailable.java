package dev.sparkmaven.companion.probe;

import java.io.IOException;

/** Logs that asking again will not bring. */
final class LogsUnavailable extends IOException {

    LogsUnavailable(String reason) {
        super(reason);
    }
}
