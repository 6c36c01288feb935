package org.greedy.dsl.scoping;

import com.google.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.xtext.diagnostics.DiagnosticMessage;
import org.eclipse.xtext.diagnostics.Severity;
import org.eclipse.xtext.linking.impl.LinkingDiagnosticMessageProvider;
import org.eclipse.xtext.scoping.IScopeProvider;
import org.greedy.dsl.source.Codes;
import org.greedy.dsl.source.Spelling;

/** The message for a name that is not in scope. The likely name, if any, goes along as issue data for a quick fix. */
public class UnknownNames extends LinkingDiagnosticMessageProvider {
    @Inject
    private IScopeProvider scopes;

    @Override
    public DiagnosticMessage getUnresolvedProxyMessage(ILinkingDiagnosticContext context) {
        String name = context.getLinkText();
        List<String> visible = new ArrayList<>();
        scopes.getScope(context.getContext(), context.getReference())
                .getAllElements()
                .forEach(element -> visible.add(element.getName().toString()));
        String hint = Spelling.hint(name, visible);
        if (hint.isEmpty() && Prelude.CELL_NAMES.contains(name)) {
            hint = "; x, y and this stand for the cell only in mex, forbid and value clauses";
        }
        String[] likely = Spelling.nearest(name, visible).stream().toArray(String[]::new);
        return new DiagnosticMessage("unknown name '" + name + "'" + hint, Severity.ERROR, Codes.UNKNOWN_NAME, likely);
    }
}
