package org.greedy.dsl.sweeps;

import com.google.common.io.CountingOutputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.greedy.dsl.files.AtomicFiles;

/**
 * The file of one sweep, for whoever holds its {@link Journal}. Records are added at its end as they come, so a crash
 * can tear only the last line. Any other change replaces the file whole.
 */
final class ResultFile implements Closeable {
    private static final int BYTES_A_WRITE = 1 << 22;

    private final Path file;
    private final RecordFormat format;
    private Ledger ledger = new Ledger();
    private FileChannel channel;

    /** Where the whole lines end. */
    private long length;

    private boolean isEnded = true;
    private boolean lacksHeader = true;

    /** Whether the records ascend. */
    private boolean isInOrder = true;

    /** Reads what is there, and refuses a file that is not this sweep's. It changes nothing. */
    ResultFile(Path file, Sweep sweep, RecordFormat format, LongConsumer progress) throws IOException {
        this.file = file;
        this.format = format;
        if (Files.notExists(file)) {
            return;
        }
        try (RecordReader reader = new RecordReader(file)) {
            for (Optional<Row> row = reader.next(); row.isPresent(); row = reader.next()) {
                if (!row.get().sweep().equals(sweep.digest())) {
                    throw ofAnotherSweep();
                }
                note(row.get().index(), row.get().state(), reader.place());
                progress.accept(reader.place());
            }
            length = reader.place();
            isEnded = reader.isEnded();
            lacksHeader = reader.header().isEmpty();
            String torn = reader.torn();
            if (!lacksHeader && !reader.header().equals(format.header().flatMap(CsvLines::readHeader))) {
                throw new SweepProblem(
                        "other-sweep",
                        file + " is left as it is, since its columns are not "
                                + format.header().orElseThrow());
            } else if (!mayBeTorn(torn)) {
                throw reader.noRecord(torn);
            }
        }
    }

    /** Only what a sweep may have written is dropped. A power cut can leave zeros in its place. */
    private boolean mayBeTorn(String line) {
        if (format.header().isPresent()) {
            return !lacksHeader || format.header().get().startsWith(line);
        }
        return JsonLines.mayBeTorn(line) || ledger.end() > 0 && line.matches("(?s)[{\\x00].*");
    }

    SweepProblem ofAnotherSweep() {
        return new SweepProblem(
                "other-sweep",
                file + " belongs to another sweep, and is left as it is: the expression, the meaning of a declaration"
                        + " that it uses or the window differs; name another file, or remove this one");
    }

    /** Of two records of one case, as two files that were joined may have, the better one counts. */
    private void note(int index, CaseState state, long place) {
        isInOrder &= index >= ledger.end();
        if (!ledger.has(index) || ledger.stateOf(index) == CaseState.UNDECIDED) {
            ledger.put(index, state, place);
        }
    }

    Ledger ledger() {
        return ledger;
    }

    /** Gets ready to add records, and drops a half-written line. */
    void open() throws IOException {
        channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
        channel.truncate(length);
        if (!isEnded) {
            append("");
            isEnded = true;
        }
        if (lacksHeader && format.header().isPresent()) {
            append(format.header().get());
            lacksHeader = false;
        }
    }

    void add(CaseRecord record) throws IOException {
        long place = length;
        ledger.makeRoomFor(record.index());
        append(record.line());
        note(record.index(), record.state(), place);
    }

    private void append(String line) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(bytesOf(line));
        try {
            while (bytes.hasRemaining()) {
                channel.write(bytes, length + bytes.position());
            }
        } catch (IOException full) {
            channel.truncate(length);
            throw full;
        }
        length += bytes.limit();
    }

    private static byte[] bytesOf(String line) {
        return (line + "\n").getBytes(StandardCharsets.UTF_8);
    }

    /** Waits until the disk has all records. */
    void sync() throws IOException {
        channel.force(false);
    }

    /** Puts the records in the order of their cases, without those in some states. */
    void sort(Set<CaseState> dropped, LongConsumer progress) throws IOException {
        if (Files.size(file) != length) {
            throw new IOException("another program has changed it");
        }
        if (isInOrder && dropped.stream().allMatch(state -> ledger.tally.count(state) == 0)) {
            return;
        }
        Ledger sorted = new Ledger();
        AtomicFiles.replaceDurably(file, out -> copy(dropped, sorted, out, progress));
        channel.close();
        ledger = sorted;
        length = Files.size(file);
        isInOrder = true;
        open();
    }

    private void copy(Set<CaseState> dropped, Ledger sorted, OutputStream target, LongConsumer progress)
            throws IOException {
        CountingOutputStream out = new CountingOutputStream(new BufferedOutputStream(target, BYTES_A_WRITE));
        LineReader lines = new LineReader(channel);
        if (format.header().isPresent()) {
            out.write(bytesOf(format.header().get()));
        }
        for (int index = 0; index < ledger.end(); index++) {
            if (ledger.has(index) && !dropped.contains(ledger.stateOf(index))) {
                sorted.put(index, ledger.stateOf(index), out.getCount());
                lines.seek(ledger.placeOf(index));
                out.write(bytesOf(lines.next()));
            }
            progress.accept(index);
        }
        out.flush();
    }

    /** The record of the first case in a state. */
    Optional<Row> first(CaseState state) throws IOException {
        OptionalInt index = IntStream.range(0, ledger.tally.count(state) == 0 ? 0 : ledger.end())
                .filter(each -> ledger.has(each) && ledger.stateOf(each) == state)
                .findFirst();
        if (index.isEmpty()) {
            return Optional.empty();
        }
        try (RecordReader reader = new RecordReader(file)) {
            // It has to come past the header.
            reader.next();
            return Optional.of(reader.at(ledger.placeOf(index.getAsInt())));
        }
    }

    @Override
    public void close() throws IOException {
        if (channel != null) {
            channel.close();
        }
    }
}
