//! Makes the names of wasm-bindgen's imports compress.
//!
//! Each ends in 16 random digits, which stand in both the wasm and its script. Together they are
//! a fiftieth of the first download. A count of the same length keeps the names apart just as well,
//! and moves no byte of the wasm.

use std::collections::HashMap;

const PREFIX: &[u8] = b"__wbg_";
const DIGITS: usize = 16;

/// The digits seen so far after each name.
#[derive(Default)]
pub struct Imports(HashMap<Vec<u8>, Vec<Vec<u8>>>);

impl Imports {
    /// Renames those in `file`, each as in every file before it.
    pub fn renumber(&mut self, file: &mut [u8]) {
        for start in 0..file.len() {
            if !file[start..].starts_with(PREFIX) {
                continue;
            }
            let is_of_name = |&&byte: &&u8| byte.is_ascii_alphanumeric() || byte == b'_';
            let length = file[start..].iter().take_while(is_of_name).count();
            let (name, digits) =
                file[start..start + length].split_at_mut(length.saturating_sub(DIGITS));
            if name.ends_with(b"_") && digits.iter().all(u8::is_ascii_hexdigit) {
                let seen = self.0.entry(name.to_vec()).or_default();
                let count = seen.iter().take_while(|other| *other != digits).count();
                if count == seen.len() {
                    seen.push(digits.to_vec());
                }
                digits.copy_from_slice(format!("{count:0DIGITS$}").as_bytes());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_stay_apart_and_agree_between_files() {
        let mut imports = Imports::default();
        let mut renumber = |text: &str| {
            let mut file = text.as_bytes().to_vec();
            imports.renumber(&mut file);
            String::from_utf8(file).unwrap()
        };
        assert_eq!(
            renumber("__wbg_get_0123456789abcdef: __wbg_get_fedcba9876543210, __wbg_init"),
            "__wbg_get_0000000000000000: __wbg_get_0000000000000001, __wbg_init"
        );
        assert_eq!(
            renumber("__wbg_get_fedcba9876543210\0"),
            "__wbg_get_0000000000000001\0"
        );
    }
}
