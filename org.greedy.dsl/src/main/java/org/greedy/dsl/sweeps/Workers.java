package org.greedy.dsl.sweeps;

/** Where the cases of a sweep are answered. */
public interface Workers {
    /** Answers all that an agenda hands out. The calling thread lets it {@link Agenda#report} several times a second. */
    void answer(Agenda agenda);

    /** So many threads of this process. */
    static Workers local(int threads) {
        return agenda -> LocalWorkers.answer(agenda, threads);
    }
}
