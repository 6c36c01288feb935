/* The yardstick for octal games: proves the period of one by the sparse-space method.
 *
 *   gcc -O3 -march=native -o octal octal.c
 *   ./octal 0.16        prints the preperiod, the period and the seconds taken
 *
 * A value is rare if it has an even number of bits under a mask, which is chosen anew as the sequence grows.
 * Values must stay below 1024.
 */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define VALUES 1024
#define HEAPS (1 << 24)
#define BLOCK 32

static uint16_t g[HEAPS];
static int rare[HEAPS], match[HEAPS], seen[2 * VALUES];
static int digit[64], digits, rares, mask;

static int is_rare(int value) { return !__builtin_parity(value & mask); }

/* Takes the mask with the fewest rare heaps, or none if that leaves too many. */
static void choose_mask(int count) {
  int tally[VALUES] = {0}, top = 1, fewest = count / 4;
  for (int n = 1; n < count; n++) tally[g[n]]++;
  for (int v = 0; v < VALUES; v++)
    while (tally[v] && top <= v) top *= 2;
  mask = 0;
  for (int m = 1; m < top; m++) {
    int even = 0;
    for (int v = 0; v < top; v++) even += __builtin_parity(v & m) ? 0 : tally[v];
    if (even < fewest) fewest = even, mask = m;
  }
  rares = 0;
  for (int n = 1; mask && n < count; n++)
    if (is_rare(g[n])) rare[rares++] = n;
}

static int next(int n) {
  for (int k = 0; k < digits && k <= n; k++) {
    if (digit[k] & (k == n ? 1 : 2)) seen[g[n - k]] = n;
    for (int i = 0; digit[k] & 4 && i < rares && rare[i] < n - k; i++) seen[g[rare[i]] ^ g[n - k - rare[i]]] = n;
  }
  for (int from = 1, mex = 0;; from += BLOCK) {
    while (seen[mex] == n) mex++;
    if (2 * from > n || !is_rare(mex)) return mex;
    for (int k = 0; k < digits && k < n; k++) {
      int to = (n - k) / 2 + 1 < from + BLOCK ? (n - k) / 2 + 1 : from + BLOCK;
      if (digit[k] & 4)
        for (int a = from; a < to; a++) seen[g[a] ^ g[n - k - a]] = n;
    }
  }
}

/* The least period that the Guy-Smith theorem proves from so many values, or 0. */
static int proved_period(int count, int *start) {
  for (int p = 1, left = 0, right = 0; 2 * p < count; p++) {
    int length = p >= right ? 0 : right - p < match[p - left] ? right - p : match[p - left];
    while (p + length < count && g[count - 1 - length] == g[count - 1 - p - length]) length++;
    match[p] = length;
    if (p + length > right) left = p, right = p + length;
    *start = count - p - length;
    if (count >= 2 * (*start ? *start : 1) + 2 * p + digits - 1) return p;
  }
  return 0;
}

int main(int argc, char **argv) {
  if (argc != 2 || strlen(argv[1]) > 60) return fputs("usage: octal CODE\n", stderr), 2;
  for (char *c = argv[1]; *c; c++)
    if (*c != '.') digit[digits++] = *c - '0';
  clock_t begun = clock();
  for (int count = 1, start, period; count < HEAPS / 2;) {
    choose_mask(count);
    for (int end = count + count / 16 + 64; count < end; count++) {
      if ((g[count] = next(count)) >= VALUES) return fputs("a value is too large\n", stderr), 1;
      if (mask && is_rare(g[count])) rare[rares++] = count;
    }
    if ((period = proved_period(count, &start))) {
      printf("%d %d %.3f\n", start, period, (double)(clock() - begun) / CLOCKS_PER_SEC);
      return 0;
    }
  }
  return fputs("no period is proved\n", stderr), 1;
}
