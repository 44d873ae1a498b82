package dev.sparkmaven.report;

import dev.sparkmaven.job.Outcome;
import dev.sparkmaven.job.Secrets;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** The one way from a run to its readers, and so the one place where secrets are masked. */
public final class Events {

    private final List<EventReader> readers;
    private volatile Secrets secrets;

    public Events(List<EventReader> readers, Secrets secrets) {
        this.readers = new CopyOnWriteArrayList<>(readers);
        this.secrets = secrets;
    }

    public void add(EventReader reader) {
        readers.add(reader);
    }

    public Secrets secrets() {
        return secrets;
    }

    /** For when more is known of the job, such as the installation's defaults. */
    public void mask(Secrets all) {
        secrets = all;
    }

    public void info(String text) {
        publish(new Event.Message(false, secrets.mask(text)));
    }

    public void warn(String text) {
        publish(new Event.Message(true, secrets.mask(text)));
    }

    /** Buffered until {@link #flush}. */
    public void output(String source, boolean standardError, boolean quiet, String text) {
        deliver(new Event.Output(source, standardError, quiet, secrets.mask(text)));
    }

    /** Returns the outcome as the readers got it. */
    public Outcome finish(Outcome outcome) {
        Outcome masked = secrets.mask(outcome);
        publish(new Event.Finished(masked));
        return masked;
    }

    public void publish(Event event) {
        deliver(event);
        flush();
    }

    private synchronized void deliver(Event event) {
        for (EventReader reader : readers) {
            reader.read(event);
        }
    }

    public synchronized void flush() {
        readers.forEach(EventReader::flush);
    }
}
