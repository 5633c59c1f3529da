import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { format } from 'prettier';
import ts from 'typescript';

const printer = ts.createPrinter({ removeComments: true });

/** The `$1` that tells two declarations of one name apart changes with the order of the files. */
const BUNDLERS_SUFFIX = /(?<=\w)\$\d+/g;

/**
 * An installed package's entries as Markdown: each exported declaration, and then every one that
 * those lead to, since a change there changes the promise too. Comments are left out.
 */
export async function describeDeclarations(root) {
  const { name, exports } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const entries = Object.entries(exports)
    .map(([path, file]) => [name + path.slice(1), join(root, file.replace(/\.js$/, '.d.ts'))])
    .sort();
  const program = ts.createProgram(
    entries.map(([, file]) => file),
    { module: ts.ModuleKind.NodeNext, types: [] },
  );
  const checker = program.getTypeChecker();
  const declarationsOf = (symbol) =>
    (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol)
      .declarations ?? [];
  const statementOf = (node) => (ts.isVariableDeclaration(node) ? node.parent.parent : node);

  const sections = new Map();
  for (const [path, file] of entries) {
    const symbols = checker.getExportsOfModule(
      checker.getSymbolAtLocation(program.getSourceFile(file)),
    );
    sections.set(
      path,
      symbols.flatMap((symbol) =>
        declarationsOf(symbol).map((node) => [symbol.name, statementOf(node)]),
      ),
    );
  }

  const found = new Set([...sections.values()].flat().map(([, statement]) => statement));
  const unexported = [];
  const follow = (node) => {
    const symbol = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
    for (const statement of symbol ? declarationsOf(symbol).map(statementOf) : []) {
      const isOwn = statement.getSourceFile().fileName.startsWith(join(root, 'dist'));
      if (!isOwn || found.has(statement) || !statement.parent || !ts.isSourceFile(statement.parent))
        continue;
      found.add(statement);
      unexported.push([symbol.name, statement]);
    }
    ts.forEachChild(node, follow);
  };
  // A set's loop also visits what is added on the way.
  for (const statement of found) follow(statement);
  if (unexported.length > 0) sections.set('Referred to, but not exported', unexported);

  const text = [...sections].map(([title, named]) => {
    const printed = named.map(([name, statement]) => {
      const code = printer.printNode(ts.EmitHint.Unspecified, statement, statement.getSourceFile());
      const plain = code.replace(BUNDLERS_SUFFIX, '');
      const isRenamed = !plain
        .split('\n')[0]
        .split(/\W+/)
        .includes(name.replace(BUNDLERS_SUFFIX, ''));
      return isRenamed ? `// Exported as ${name}\n${plain}` : plain;
    });
    return `## ${title}\n\n\`\`\`ts\n${printed.sort().join('\n\n')}\n\`\`\``;
  });
  const heading = `# ${name}\n\nThe published declarations. \`npm run api:accept\` writes this file.`;
  return format([heading, ...text].join('\n\n'), {
    parser: 'markdown',
    printWidth: 100,
    singleQuote: true,
  });
}
