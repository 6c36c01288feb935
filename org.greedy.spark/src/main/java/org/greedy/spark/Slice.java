package org.greedy.spark;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;
import org.apache.spark.SparkEnv;
import org.apache.spark.SparkFiles;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.function.Function;
import org.greedy.dsl.source.DeepStack;
import org.greedy.dsl.sweeps.CaseRecord;
import org.greedy.dsl.sweeps.Parcel;
import org.greedy.dsl.sweeps.Range;
import org.greedy.dsl.sweeps.Worker;

/**
 * An executor's side: answers the cases of a range, and begins no more of them once its time is up.
 *
 * @param threads how many tasks share the heap, or 0 if the executor is to say
 */
record Slice(Parcel parcel, double seconds, int threads) implements Function<Range, Slice.Done> {
    /** An executor serves one sweep, so it reads that once, and its workers keep what they have computed. */
    private static final Queue<Worker> IDLE = new ConcurrentLinkedQueue<>();

    private static Supplier<Worker> workers;

    /** The records of a range's first cases, and the share of the time that they took. */
    record Done(List<CaseRecord> records, double share) implements Serializable {}

    @Override
    public Done call(Range range) throws IOException {
        TaskContext task = TaskContext.get();
        return DeepStack.call(() -> {
            Worker worker = Objects.requireNonNullElseGet(IDLE.poll(), workers(this));
            List<CaseRecord> records = new ArrayList<>();
            long start = System.nanoTime();
            double share = 0;
            for (int index = range.from(); index < range.to() && share < 1; index++) {
                records.add(worker.answer(index, task::isInterrupted));
                share = (System.nanoTime() - start) / 1e9 / seconds;
            }
            IDLE.add(worker);
            return new Done(records, share);
        });
    }

    private static synchronized Supplier<Worker> workers(Slice slice) throws IOException {
        if (workers == null) {
            int cores = Runtime.getRuntime().availableProcessors();
            int sharers =
                    slice.threads > 0 ? slice.threads : SparkEnv.get().conf().getInt("spark.executor.cores", cores);
            workers = slice.parcel.unpack(copy -> Path.of(SparkFiles.get(copy)), sharers);
        }
        return workers;
    }
}
