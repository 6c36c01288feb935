/** Runs a sweep on Apache Spark. It uses {@code org.greedy.dsl.sweeps} and Spark, and nothing uses it by name: the command
 * compiles and loads it when it is wanted. */
package org.greedy.spark;
