/** Proofs as files: writes certificates, and checks them against their sources again. It may use the whole language. */
package org.greedy.dsl.certificates;
