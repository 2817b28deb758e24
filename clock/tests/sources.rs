//! `--check` on source files, alone and as a class. The judge is the same in every crate, so only
//! this crate tests it.

#![cfg(all(feature = "cli", unix))]

use std::fs;
use std::process::{Command, Output};

use tempfile::TempDir;

const PASSED: &str = "exit status: 0\nPassed all 23 tests.\n";

const RIGHT_IN_C: &str = r#"
    #include <math.h>
    #include <stdio.h>
    int main(void) {
        volatile char large[16 << 20];
    #ifndef ONLINE_JUDGE
        freopen("output.txt", "w", stdout);
    #endif
        for (int h, m; scanf("%d %d", &h, &m) == 2 && h + m > 0; large[m] = 0)
            printf("%g\n", fmod(720 + 5.5 * m - 30 * h, 360));
    }"#;

/// `try_from` is known without an import only since the edition of 2021.
const RIGHT_IN_RUST: &str = r#"
    fn main() {
        std::fs::write("output.txt", "").unwrap();
        for line in std::io::stdin().lines().flatten().take_while(|line| line != "0 0") {
            let time: Vec<f64> = line.split(' ').map(|word| word.parse().unwrap()).collect();
            let [hour, minute] = <[f64; 2]>::try_from(time).unwrap();
            println!("{}", (720.0 + 5.5 * minute - 30.0 * hour) % 360.0);
        }
    }"#;

const JAVA_MAIN: &str = r#"
    public static void main(String[] arguments) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        StringBuilder out = new StringBuilder();
        for (int h, m; (h = in.nextInt()) + (m = in.nextInt()) > 0; )
            out.append(String.format("%.1f\n", (720 + 5.5 * m - 30 * h) % 360).replace(".0", ""));
        System.out.print(out);
    }"#;

/// A student's folder, which also holds an `output.txt`.
struct Folder(TempDir);

impl Folder {
    fn with(files: &[(&str, impl AsRef<[u8]>)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("output.txt"), "mine").unwrap();
        for (name, code) in files {
            fs::write(folder.path().join(name), code).unwrap();
        }
        Self(folder)
    }

    /// The exit code and both streams. The folder must stay as it was.
    fn check(&self, words: &str) -> String {
        self.check_with(words, &[])
    }

    fn check_with(&self, words: &str, variables: &[(&str, &str)]) -> String {
        let count = || self.0.path().read_dir().unwrap().count();
        let before = count();
        let mut command = Command::new(env!("CARGO_BIN_EXE_clock"));
        command.current_dir(&self.0).env("TMPDIR", self.0.path()).envs(variables.iter().copied());
        command.args(["--time-limit", "60", "--check"]).args(words.split(' '));
        let Output { status, stdout, stderr } = command.output().unwrap();
        assert_eq!(count(), before);
        assert_eq!(fs::read_to_string(self.0.path().join("output.txt")).unwrap(), "mine");
        format!("{status}\n{}", String::from_utf8([stdout, stderr].concat()).unwrap())
    }
}

fn check(name: &str, code: impl AsRef<[u8]>) -> String {
    Folder::with(&[(name, code)]).check(name)
}

#[test]
fn a_source_is_built_and_run_in_a_folder_of_its_own() {
    assert_eq!(check("-mine.C", RIGHT_IN_C), PASSED);
    assert_eq!(check("my.solution.rs", RIGHT_IN_RUST), PASSED);
}

#[test]
fn a_source_may_be_saved_as_utf_16() {
    let text = format!("\u{FEFF}{RIGHT_IN_C}");
    assert_eq!(
        check("a.c", Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes))),
        PASSED
    );
}

#[test]
fn the_compiler_s_first_error_is_shown_after_any_number_of_warnings() {
    let code = "#warning careful\n".repeat(20) + "int main(void) { return no_such_name; }";
    let message = check("mine.c", code);
    assert!(message.starts_with("exit status: 1\nclock: mine.c: does not compile\n"), "{message}");
    assert!(message.contains("no_such_name"), "{message}");
}

#[test]
fn a_class_gets_a_line_for_each_file() {
    let folder = Folder::with(&[
        ("a.pdf", ""),
        ("b\u{1B}.c", "?"),
        ("c.c", &RIGHT_IN_C.replace("5.5", "6")),
        ("d.c", RIGHT_IN_C),
        ("e.c", "int main(void) { return 1; }"),
        ("f.c", "#include <stdio.h>\nint main(void) { for (;;) puts(\"again and again\"); }"),
    ]);
    insta::assert_snapshot!(folder.check("a.pdf b\u{1B}.c c.c d.c e.c f.c absent.c ."));
    assert_eq!(folder.check("d.c d.c"), "exit status: 0\n23 of 23  d.c\n23 of 23  d.c\n");
}

#[test]
fn a_fault_of_the_computer_gives_no_score() {
    let folder = Folder::with(&[("a.c", RIGHT_IN_C), ("b.pdf", "")]);
    assert_eq!(
        folder.check_with("a.c b.pdf", &[("PATH", "/nowhere")]),
        "exit status: 1\n          a.c  not checked: cannot start `cc`: it is not installed\n \
         0 of 23  b.pdf  unknown language\n"
    );
    let message = folder.check_with("a.c", &[("TMPDIR", "/nowhere")]);
    assert!(message.starts_with("exit status: 1\nclock: a.c: cannot make a temporary folder"));
}

#[test]
#[ignore = "needs python3"]
fn python3_does_not_import_a_classmate_s_file() {
    let right = include_str!("../samples/mine.py").replace("* 6", "* 5.5");
    let folder =
        Folder::with(&[("a.py", format!("import random\n{right}")), ("random.py", "?".into())]);
    assert_eq!(folder.check("a.py"), PASSED);
}

#[test]
#[ignore = "needs c++"]
fn cpp_may_be_new_or_old_but_must_be_valid() {
    let new = "#include <set>\nbool has = std::set<int>().contains(1);";
    assert_eq!(check("new.cxx", format!("{new}{RIGHT_IN_C}")), PASSED);
    assert_eq!(check("old.cc", format!("int concept;{RIGHT_IN_C}")), PASSED);
    let message = check("narrow.cpp", format!("int a[] = {{1e9}};{RIGHT_IN_C}"));
    assert!(message.contains("does not compile"), "{message}");
}

#[test]
#[ignore = "needs javac"]
fn javac_takes_any_names_and_a_legacy_comment() {
    let helper = "class Zebra { public static void main(String[] arguments) {} }";
    let packaged = format!("package hw.one; {helper} public class Homework {{ {JAVA_MAIN} }} // ");
    assert_eq!(check("ava.java", [packaged.as_bytes(), b"\xD3\xE1\xC7\xE3"].concat()), PASSED);
    assert_eq!(
        check("Mine.java", format!("\u{FEFF}class Mine {{ {JAVA_MAIN} }} {helper}")),
        PASSED
    );
    assert_eq!(
        check("a.java", format!("public class Pair {{}} class B {{ {JAVA_MAIN} }}")),
        PASSED
    );
}

#[test]
#[ignore = "needs go"]
fn go_must_be_a_program() {
    let right = r#"package main
        import ("bufio"; "fmt"; "os")
        func main() {
            in := bufio.NewReader(os.Stdin)
            for h, m := 0, 0; ; {
                if fmt.Fscanf(in, "%d %d\n", &h, &m); h+m == 0 { break }
                fmt.Println(float64((1440+11*m-60*h)%720) / 2)
            }
        }"#;
    assert_eq!(check("a_test.go", right), PASSED);
    assert!(check("a.go", right.replace("package main", "package a")).contains("does not compile"));
}

#[test]
#[ignore = "needs node"]
fn node_runs_javascript() {
    let right = r#"for (const line of require("fs").readFileSync(0, "utf8").trim().split("\n")) {
        const [h, m] = line.split(" ").map(Number);
        if (h + m > 0) console.log(String((720 + 5.5 * m - 30 * h) % 360));
    }"#;
    assert_eq!(check("a.js", right), PASSED);
}
