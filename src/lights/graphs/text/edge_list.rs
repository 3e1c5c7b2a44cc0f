//! Finds the edges in a text: in brackets as programs print them, or line by line as people write them.

use super::{
    error::GraphTextError,
    tokens::{Token, TokenKind, is_number, tokenize},
};
use crate::lights::graphs::error::quote_text;

/// The column names of a table of edges. A line of these alone is a header, whatever the names of the vertices.
const HEADER_WORDS: &str = "source target from to de à vers cible origine destination départ arrivée sommet vertex node edges arêtes";

/// A header is looked for in this many lines.
const MAX_TITLE_LINES: usize = 8;

/// The number of a line that could not be read.
type InvalidLine = usize;

#[derive(Default)]
pub(super) struct EdgeList {
    pub edges: Vec<[String; 2]>,
    /// Vertices that are named outside any edge.
    pub lone_vertices: Vec<String>,
}

pub(super) fn read_edge_list(text: &str) -> Result<EdgeList, GraphTextError> {
    let to_error = |line: InvalidLine| {
        let line_excerpt = quote_text(text.lines().nth(line - 1).unwrap_or_default().trim());
        GraphTextError::InvalidLine { line, line_excerpt }
    };
    let all_tokens = tokenize(text).map_err(to_error)?;
    let tokens = skip_titles(&all_tokens);
    let lines: Vec<&[Token]> = split_lines(tokens).map(strip_attributes).collect();
    let mut list = EdgeList::default();
    if lines.iter().copied().flatten().any(|token| token.as_group().is_some()) {
        list.add_groups(tokens, 0).map_err(to_error)?;
    } else {
        list.add_lines(&lines).map_err(to_error)?;
    }
    Ok(list)
}

fn split_lines(tokens: &[Token]) -> impl Iterator<Item = &[Token]> {
    tokens.chunk_by(|left, right| left.line == right.line)
}

/// Whether `token` is a word, as opposed to a name such as `12`, `B` or `v3`.
fn is_word(token: &Token) -> bool {
    token.as_name().is_some_and(|name| name.chars().filter(|character| character.is_alphabetic()).count() > 2)
}

/// Whether `line` is like `source, target`.
fn is_header(line: &[Token]) -> bool {
    let is_header_word = |name: &&str| HEADER_WORDS.split(' ').any(|word| word == name.to_lowercase());
    let Some(names) = list_names(line) else { return false };
    names.len() == 2 && names.iter().all(is_header_word)
}

/// Drops the header of a table and what precedes it, or else the titles above vertices that are not words.
fn skip_titles(tokens: &[Token]) -> &[Token] {
    if let Some(header) = split_lines(tokens).take(MAX_TITLE_LINES).find(|line| is_header(line)) {
        return &tokens[tokens.partition_point(|token| token.line <= header[0].line)..];
    }
    let is_short_name = |token: &Token| token.as_name().is_some_and(|name| name.len() < 4);
    let has_edges = |line: &[Token]| {
        let has_list = line.iter().filter_map(Token::as_group).any(|(bracket, content)| {
            bracket != '(' || content.iter().all(|token| is_short_name(token) || token.as_group().is_some())
        });
        let after_colon = line.rsplit(|token| token.kind == TokenKind::Colon).next().unwrap_or_default();
        let ends_with_edge = line.last_chunk::<2>().is_some_and(|pair| {
            pair.iter().all(|token| token.as_name().is_some_and(|name| name.len() < 4 && is_number(name)))
        });
        has_list
            || ends_with_edge
            || (after_colon.len() > 1
                && after_colon.iter().all(|token| is_short_name(token) || token.kind == TokenKind::Dash))
    };
    let titles = split_lines(tokens).take_while(|line| line.iter().any(is_word) && !has_edges(line));
    let title_length: usize = titles.map(<[Token]>::len).sum();
    let body = &tokens[title_length..];
    if !body.is_empty() && !body.iter().any(is_word) { body } else { tokens }
}

/// Drops the `None` that Sage, or the dictionary that networkx, writes after the two vertices of an edge.
fn strip_attributes(tokens: &[Token]) -> &[Token] {
    let is_dictionary = |(bracket, content): (char, &[Token])| {
        bracket == '{' && content.get(1).is_none_or(|token| token.kind == TokenKind::Colon)
    };
    match tokens {
        [_, second, last]
            if (last.as_name() == Some("None") || last.as_group().is_some_and(is_dictionary))
                && second.kind != TokenKind::Colon =>
        {
            &tokens[..2]
        }
        _ => tokens,
    }
}

fn list_names(tokens: &[Token]) -> Option<Vec<&str>> {
    tokens.iter().map(Token::as_name).collect()
}

/// The name of a vertex: a plain one, or a tuple such as the `(0, 1)` of a grid graph.
fn read_vertex(token: &Token) -> Option<String> {
    match token.as_group() {
        Some(('(', content)) => Some(format!("({})", list_names(content)?.join(","))),
        _ => token.as_name().map(str::to_owned),
    }
}

impl EdgeList {
    fn add_edge(&mut self, first: &str, second: &str) {
        self.edges.push([first.to_owned(), second.to_owned()]);
    }

    /// Reads the groups among `tokens`, which are inside `depth` brackets. Words such as `EdgeView` are skipped.
    fn add_groups(&mut self, tokens: &[Token], depth: usize) -> Result<(), InvalidLine> {
        let mut rest = tokens;
        while let [token, tail @ ..] = rest {
            rest = tail;
            if let [Token { kind: TokenKind::Colon, .. }, value, after_value @ ..] = tail
                && let Some(vertex) = token.as_name()
                && let Some(('[' | '{', content)) = value.as_group()
                && content.first().is_none_or(|first| first.as_name().is_some())
            {
                self.add_neighbours(vertex, content);
                rest = after_value;
            } else if let Some((bracket, content)) = token.as_group() {
                self.add_group(bracket, strip_attributes(content), depth)?;
            } else if token.kind == TokenKind::Dash || token.as_name().is_some_and(is_number) {
                return Err(token.line);
            }
        }
        Ok(())
    }

    /// Reads the `content` of one group: an edge, a vertex, a chain, or more groups.
    fn add_group(&mut self, bracket: char, content: &[Token], depth: usize) -> Result<(), InvalidLine> {
        // Outside any list, `((1,2),(2,3))` is two edges rather than one edge between two tuples.
        let allows_tuples = bracket == '(' && depth > 0;
        let has_groups = content.iter().any(|token| token.as_group().is_some());
        if let [first, second] = content
            && (allows_tuples || !has_groups)
            && let (Some(first), Some(second)) = (read_vertex(first), read_vertex(second))
        {
            self.edges.push([first, second]);
            return Ok(());
        }
        match content {
            _ if has_groups => self.add_groups(content, depth + usize::from(bracket != '(')),
            [] => Ok(()),
            _ if content.iter().any(|token| token.kind == TokenKind::Dash) => self.add_chains(content),
            [segment] if let Some(edge) = segment.as_name().and_then(split_letter_pair) => {
                self.edges.push(edge);
                Ok(())
            }
            [first, ..] => self.add_fields(content).ok_or(first.line),
        }
    }

    fn add_neighbours(&mut self, vertex: &str, neighbours: &[Token]) {
        self.lone_vertices.push(vertex.to_owned());
        for neighbour in neighbours.iter().filter_map(Token::as_name) {
            self.add_edge(vertex, neighbour);
        }
    }

    fn add_lines(&mut self, lines: &[&[Token]]) -> Result<(), InvalidLine> {
        let mut lines: Vec<&[Token]> = lines.iter().map(|line| strip_caption(line, lines.len())).collect();
        lines.retain(|line| !line.is_empty());
        let tokens = || lines.iter().copied().flatten();
        let uses_letter_pairs = tokens().all(|token| token.as_name().and_then(split_letter_pair).is_some())
            && lines.iter().any(|line| line.len() != 2 || lines.len() == 1);
        if uses_letter_pairs {
            self.edges.extend(tokens().filter_map(|token| split_letter_pair(token.as_name()?)));
            return Ok(());
        }
        // Among numbers, a word is a typing slip or a footer.
        let names = || tokens().filter_map(Token::as_name);
        let is_numeric = 2 * names().filter(|name| is_number(name)).count() > names().count();
        let is_stray = |token: &&Token| {
            token.kind == TokenKind::Unknown
                || (is_numeric && token.as_name().is_some_and(|name| !is_number(name)))
        };
        if let Some(stray) = tokens().find(is_stray) {
            return Err(stray.line);
        }
        for line in &lines {
            if let [vertex, Token { kind: TokenKind::Colon, .. }, neighbours @ ..] = line
                && let Some(vertex) = vertex.as_name()
                && list_names(neighbours).is_some()
            {
                self.add_neighbours(vertex, neighbours);
            } else if line.iter().any(|token| token.kind == TokenKind::Dash) {
                self.add_chains(line)?;
            } else {
                self.add_fields(line).ok_or(line[0].line)?;
            }
        }
        Ok(())
    }

    /// Reads one vertex, or the two of an edge. A third could be a weight as well as a neighbour, so it is refused.
    fn add_fields(&mut self, tokens: &[Token]) -> Option<()> {
        match list_names(tokens)?[..] {
            [vertex] => self.lone_vertices.push(vertex.to_owned()),
            [first, second] => self.add_edge(first, second),
            _ => return None,
        }
        Some(())
    }

    /// Reads `A-B, B-C`, `A-B-C-A` or `1-2.3`.
    fn add_chains(&mut self, tokens: &[Token]) -> Result<(), InvalidLine> {
        for chain in
            tokens.chunk_by(|left, right| left.kind == TokenKind::Dash || right.kind == TokenKind::Dash)
        {
            let names =
                chain.split(|token| token.kind == TokenKind::Dash).map(|part| part.first()?.as_name());
            let names: Vec<&str> = names.collect::<Option<_>>().ok_or(chain[0].line)?;
            match names[..] {
                // In `Saint-Malo,Paris` the dash is a hyphen.
                [_] if is_word(&chain[0]) => return Err(chain[0].line),
                [vertex] => self.lone_vertices.push(vertex.to_owned()),
                _ => names.array_windows().for_each(|[first, second]| self.add_edge(first, second)),
            }
        }
        Ok(())
    }
}

/// Drops the start of `Edges: A-B, B-C`. Among several lines, `Paris: Lyon` is a list of neighbours instead.
fn strip_caption(line: &[Token], line_count: usize) -> &[Token] {
    let Some(colon_index) = line.iter().position(|token| token.kind == TokenKind::Colon) else { return line };
    let caption = &line[..colon_index];
    let rest = &line[colon_index + 1..];
    let has_dashes = rest.iter().any(|token| token.kind == TokenKind::Dash);
    let is_only_line = line_count == 1 && !rest.iter().any(is_word);
    if caption.iter().any(is_word) && (has_dashes || is_only_line) { rest } else { line }
}

/// The two vertices of `AB`.
fn split_letter_pair(name: &str) -> Option<[String; 2]> {
    match *name.as_bytes() {
        [first @ b'A'..=b'Z', second @ b'A'..=b'Z'] => {
            Some([first, second].map(|letter| char::from(letter).into()))
        }
        _ => None,
    }
}
