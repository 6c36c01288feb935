package org.greedy.dsl.sweeps;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Reads the records of any sweep's file, which may still be growing. */
public final class RecordReader implements Closeable {
    private final Path file;
    private final FileChannel channel;
    private final LineReader lines;
    private List<String> header;
    private long number;
    private long place;
    private String torn = "";

    public RecordReader(Path file) throws IOException {
        this.file = file;
        channel = FileChannel.open(file);
        lines = new LineReader(channel);
    }

    /** Empty at the end of the file, or at a last line that is half written. Any other line must be a record. */
    public Optional<Row> next() throws IOException {
        while (true) {
            place = lines.place();
            String line = lines.next();
            number++;
            if (line == null) {
                return Optional.empty();
            } else if (!lines.isEnded() && !isWhole(line)) {
                torn = line;
                return Optional.empty();
            } else if (header == null && RecordFormat.isCsv(file) && !line.isEmpty()) {
                header = CsvLines.readHeader(line).orElseThrow(() -> noRecord(line));
            } else if (!line.isEmpty()) {
                return Optional.of(ofOurVersion(read(line).orElseThrow(() -> noRecord(line))));
            }
        }
    }

    private Optional<Row> read(String line) {
        return header == null ? JsonLines.read(line) : CsvLines.read(header, line);
    }

    /** A line of CSV may be cut off within its last cell. */
    private boolean isWhole(String line) {
        return read(line)
                .filter(row -> row.version() != RecordFormat.VERSION || Sweep.isDigest(row.sweep()))
                .isPresent();
    }

    private Row ofOurVersion(Row row) {
        if (row.version() != RecordFormat.VERSION) {
            throw new SweepProblem(
                    "other-sweep",
                    file + " has records of version " + row.version() + ", which needs a later release of Greedy");
        }
        return row;
    }

    SweepProblem noRecord(String line) {
        String cause;
        if (line.indexOf(0) >= 0 && place == 0) {
            cause = "it is no text in UTF-8";
        } else if (line.endsWith(";version;sweep") || line.endsWith("\tversion\tsweep")) {
            cause = "it has been saved with another separator than the comma";
        } else if (header == null && RecordFormat.isCsv(file)) {
            cause = "line " + number + " is not the header of a sweep";
        } else {
            cause = "line " + number + " is no record of a sweep" + (place == 0 ? "" : "; mend or remove that line");
        }
        return new SweepProblem("other-sweep", file + " is left as it is, since " + cause);
    }

    /** Where the record that was last read starts; after the last, where the whole lines end. */
    long place() {
        return place;
    }

    /** The half-written last line, once that is reached; else empty. */
    String torn() {
        return torn;
    }

    /** Whether the whole lines end with a line break, once all are read. */
    boolean isEnded() {
        return lines.isEnded() || !torn.isEmpty();
    }

    Optional<List<String>> header() {
        return Optional.ofNullable(header);
    }

    Row at(long start) throws IOException {
        lines.seek(start);
        return next().orElseThrow();
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
