package org.greedy.dsl.sweeps;

import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;

/**
 * What the adapter for Spark is started with.
 *
 * @param folder where the parcel's files lie
 * @param jars the code for the executors
 * @param defaults the file of Spark's own settings, which need not exist
 * @param most how many cases may be answered at once, if the user has said so
 */
public record Cluster(String master, Parcel parcel, Path folder, List<Path> jars, Path defaults, OptionalInt most) {}
