//! A union-find structure over indices.

pub struct DisjointSets {
    /// The root of a set is its least index.
    parents: Vec<usize>,
}

impl DisjointSets {
    /// One set for each index below `count`.
    pub fn new(count: usize) -> Self {
        Self { parents: (0..count).collect() }
    }

    pub fn find_root(&mut self, mut index: usize) -> usize {
        while self.parents[index] != index {
            self.parents[index] = self.parents[self.parents[index]];
            index = self.parents[index];
        }
        index
    }

    pub fn merge(&mut self, first: usize, second: usize) {
        let first_root = self.find_root(first);
        let second_root = self.find_root(second);
        self.parents[first_root.max(second_root)] = first_root.min(second_root);
    }

    /// Distributes `items`, one for each index, among the sets. Sets are in the order of their first items.
    pub fn group_items<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<Vec<T>> {
        let mut groups: Vec<Vec<T>> = Vec::new();
        let mut group_by_root = vec![0; self.parents.len()];
        for (index, item) in items.into_iter().enumerate() {
            let root = self.find_root(index);
            if root == index {
                group_by_root[root] = groups.len();
                groups.push(Vec::new());
            }
            groups[group_by_root[root]].push(item);
        }
        groups
    }
}
