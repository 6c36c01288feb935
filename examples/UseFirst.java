import org.greedy.runtime.Algebra;

/** Calls the class that {@code greedy generate} makes of first.greedy. */
public final class UseFirst {
    private UseFirst() {}

    public static void main(String[] arguments) {
        Algebra w = First.W(5);
        System.out.println("W(5)[100, 200] = " + w.at(100, 200));
        System.out.println("Maharaja[40, 7] = " + First.Maharaja().nimValue(40, 7));
    }
}
