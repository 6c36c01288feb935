package org.greedy.bench;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/** What someone would write in plain Java for each rule of {@link Expressions}. It prints the result and the seconds. */
final class HandWritten {
    private static final long PRIME = 1_000_000_007;

    private final Map<Long, Long> known = new HashMap<>();

    private HandWritten() {}

    /** The arguments are the name of a rule and a size. */
    public static void main(String[] arguments) {
        int n = Integer.parseInt(arguments[1]);
        HandWritten plain = new HandWritten();
        Runnable work = () -> {
            long start = System.nanoTime();
            long result =
                    switch (arguments[0]) {
                        case "Times" -> times(n);
                        case "Thirds" -> thirds(n);
                        case "hofstadter" -> plain.hofstadter(n);
                        default -> plain.partitions(n, n);
                    };
            System.out.print(result + " " + (System.nanoTime() - start) / 1e9);
        };
        new Thread(null, work, "deep", 1L << 30).start();
    }

    private static int times(int n) {
        int[][] t = new int[n + 1][n + 1];
        for (int x = 0; x <= n; x++) {
            for (int y = 0; y <= n; y++) {
                BitSet excluded = new BitSet();
                for (int a = 0; a < x; a++) {
                    for (int b = 0; b < y; b++) {
                        excluded.set(t[a][y] ^ t[x][b] ^ t[a][b]);
                    }
                }
                t[x][y] = excluded.nextClearBit(0);
            }
        }
        return t[n][n];
    }

    private static int thirds(int n) {
        int[][] t = new int[n + 1][n + 1];
        for (int x = 0; x <= n; x++) {
            for (int y = 0; y <= n; y++) {
                BitSet excluded = new BitSet();
                for (int b = 0; b < y; b++) {
                    if ((x + b) % 3 != 0) {
                        excluded.set(t[x][b]);
                    }
                }
                for (int a = 0; a < x; a++) {
                    excluded.set(t[a][y]);
                }
                t[x][y] = excluded.nextClearBit(0);
            }
        }
        return t[n][n];
    }

    private long hofstadter(long n) {
        if (n < 3) {
            return 1;
        }
        Long result = known.get(n);
        if (result == null) {
            result = hofstadter(n - hofstadter(n - 1)) + hofstadter(n - hofstadter(n - 2));
            known.put(n, result);
        }
        return result;
    }

    private long partitions(long n, long k) {
        if (n <= 0 || k == 0) {
            return n == 0 ? 1 : 0;
        }
        long key = n * 100_003 + k;
        Long result = known.get(key);
        if (result == null) {
            result = (partitions(n - k, k) + partitions(n, k - 1)) % PRIME;
            known.put(key, result);
        }
        return result;
    }
}
