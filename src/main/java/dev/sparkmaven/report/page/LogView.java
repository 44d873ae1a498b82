package dev.sparkmaven.report.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * The lines of a growing log file that pass a filter. It reads the file on a browser's request, apart from the job, and
 * keeps a place in it only every few hundred lines.
 */
final class LogView {

    private static final int ROWS_BETWEEN_PLACES = 256;
    private static final int BYTES_BETWEEN_PLACES = 1 << 18;
    private static final int SHOWN_LINE_BYTES = 4000;

    /** @param search in lower case; empty for any line */
    record Filter(Set<LineLevel> levels, String search) {}

    record Row(long number, LineLevel level, String text) {}

    /**
     * Some rows.
     *
     * @param total how many lines pass the filter
     * @param counts how many lines of each level the search finds
     */
    record Window(long total, long from, List<Row> rows, Map<LineLevel, Long> counts) {}

    /** The start of a line, with the numbers of lines and of rows before it, and the level of the line before. */
    private record Place(long offset, long lines, long rows, LineLevel level) {}

    private final Path file;
    private final Filter filter;
    private final List<Place> places = new ArrayList<>(List.of(new Place(0, 0, 0, LineLevel.OUTPUT)));
    private final Map<LineLevel, Long> counts = new EnumMap<>(LineLevel.class);
    private Place end = places.get(0);

    LogView(Path file, Filter filter) {
        this.file = file;
        this.filter = filter;
    }

    /** @param from the index of the first row, or a negative number for the last rows */
    synchronized Window window(long from, int count) throws IOException {
        end = scan(
                end,
                Long.MAX_VALUE,
                (row, after) -> {
                    counts.merge(row.level(), 1L, Long::sum);
                },
                this::mark);
        long first = Math.max(0, from < 0 ? end.rows() - count : Math.min(from, end.rows() - count));
        List<Row> rows = new ArrayList<>();
        for (int i = 0; i < places.size() && rows.size() < count; i++) {
            Place next = i + 1 < places.size() ? places.get(i + 1) : end;
            if (next.rows() > Math.max(first, places.get(i).rows())) {
                scan(
                        places.get(i),
                        next.offset(),
                        (row, after) -> {
                            if (filter.levels().contains(row.level()) && after.rows() > first && rows.size() < count) {
                                rows.add(row);
                            }
                        },
                        after -> {});
            }
        }
        return new Window(end.rows(), first, rows, new EnumMap<>(counts));
    }

    private void mark(Place place) {
        Place last = places.get(places.size() - 1);
        if (place.rows() - last.rows() >= ROWS_BETWEEN_PLACES
                || place.offset() - last.offset() >= BYTES_BETWEEN_PLACES) {
            places.add(place);
        }
    }

    /**
     * Reads whole lines up to an offset, and returns the place after the last. {@code found} gets those that the search
     * finds.
     */
    private Place scan(Place start, long limit, BiConsumer<Row, Place> found, Consumer<Place> passed)
            throws IOException {
        Place place = start;
        if (!Files.exists(file) || Files.size(file) <= start.offset()) {
            return place;
        }
        try (InputStream log = Files.newInputStream(file)) {
            log.skipNBytes(start.offset());
            byte[] buffer = new byte[1 << 16];
            byte[] line = new byte[SHOWN_LINE_BYTES];
            long length = 0;
            // The size is taken once, or a job that prints fast would keep this from ever returning.
            for (long left = Math.min(limit, Files.size(file)) - start.offset(), count;
                    left > 0 && (count = log.read(buffer, 0, (int) Math.min(left, buffer.length))) > 0;
                    left -= count) {
                for (int i = 0; i < count; i++) {
                    if (buffer[i] == '\n') {
                        place = pass(
                                new String(line, 0, (int) Math.min(length, line.length), UTF_8),
                                length + 1,
                                place,
                                found);
                        passed.accept(place);
                        length = 0;
                    } else if (length++ < line.length) {
                        line[(int) length - 1] = buffer[i];
                    }
                }
            }
        }
        return place;
    }

    private Place pass(String text, long bytes, Place before, BiConsumer<Row, Place> found) {
        LineLevel level = LineLevel.of(text, before.level());
        boolean matches =
                filter.search().isEmpty() || text.toLowerCase(Locale.ROOT).contains(filter.search());
        Place after = new Place(
                before.offset() + bytes,
                before.lines() + 1,
                before.rows() + (matches && filter.levels().contains(level) ? 1 : 0),
                level);
        if (matches) {
            found.accept(new Row(after.lines(), level, text), after);
        }
        return after;
    }
}
