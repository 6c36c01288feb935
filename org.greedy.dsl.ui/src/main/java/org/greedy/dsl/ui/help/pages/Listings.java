package org.greedy.dsl.ui.help.pages;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.greedy.dsl.ide.analysis.Analysis;
import org.greedy.dsl.ide.analysis.Index;
import org.greedy.dsl.ide.assist.Shade;
import org.greedy.dsl.parsing.Token;
import org.greedy.dsl.ui.help.pages.Prose.Look;

/** Colours a page's code as the editor would. Its blocks of Greedy make up one file, so they are analysed as one. */
final class Listings {
    private static final Path FILE = Path.of("the manual.greedy").toAbsolutePath();

    private Listings() {}

    static Page coloured(Page page) throws IOException {
        String file = page.all(Block.Code.class)
                .filter(Listings::isGreedy)
                .map(code -> code.prose().text())
                .collect(Collectors.joining());
        Optional<Index> index = file.isEmpty()
                ? Optional.empty()
                : Optional.of(Analysis.of(FILE, Map.of(FILE, file)).index());
        List<Block> blocks = new ArrayList<>();
        int shift = 0;
        for (Block block : page.blocks()) {
            String text = block.prose().text();
            if (block instanceof Block.Code code && isGreedy(code)) {
                blocks.add(with(code, greedy(text, shift, index)));
                shift += text.length();
            } else if (block instanceof Block.Code code && code.language().equals("console")) {
                blocks.add(with(code, transcript(text)));
            } else {
                blocks.add(block);
            }
        }
        return new Page(page.address(), List.copyOf(blocks));
    }

    private static boolean isGreedy(Block.Code code) {
        return code.language().equals("greedy");
    }

    private static Block with(Block.Code code, List<Prose.Run> runs) {
        return new Block.Code(code.anchor(), code.language(), code.file(), new Prose(runs));
    }

    private static List<Prose.Run> greedy(String text, int shift, Optional<Index> index) {
        List<Prose.Run> runs = new ArrayList<>();
        int done = 0;
        for (Token token : Token.allOf(text)) {
            runs.add(run(text.substring(done, token.offset()), Shade.PLAIN));
            runs.add(run(token.text(), Shade.of(token, shift, index)));
            done = token.end();
        }
        runs.add(run(text.substring(done), Shade.PLAIN));
        return runs;
    }

    /** The commands stand out from what they print. */
    private static List<Prose.Run> transcript(String text) {
        return text.lines()
                .map(line -> run(line + "\n", line.startsWith("$ ") ? Shade.TABLE : Shade.PLAIN))
                .toList();
    }

    private static Prose.Run run(String text, Shade shade) {
        return new Prose.Run(text, Look.CODE, shade, Optional.empty());
    }
}
