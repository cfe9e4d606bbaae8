//! Derived states and inputs, and the containers that games keep in them.

use std::cell::Cell;
use std::collections::{BTreeMap, VecDeque};
use std::marker::PhantomData;
use std::num::{NonZero, Wrapping};
use std::time::Duration;

use springtail::collision::Body;
use springtail::controller::Buttons;
use springtail::game::Encode;
use springtail::hash::{Key, State, Value, Visitor, hash_of};

/// Each value with its path, as `a.b[1]=5`.
fn listing(state: &impl State) -> String {
    #[derive(Default)]
    struct Lister {
        path: Vec<String>,
        values: Vec<String>,
    }
    impl Visitor for Lister {
        fn value(&mut self, value: Value) {
            let path = self.path.concat();
            self.values
                .push(format!("{}={value}", path.trim_start_matches('.')));
        }
        fn enter(&mut self, key: Key) {
            self.path.push(match key {
                Key::Field(name) => format!(".{name}"),
                Key::Index(index) => format!("[{index}]"),
                _ => unreachable!(),
            });
        }
        fn leave(&mut self) {
            self.path.pop().unwrap();
        }
    }
    let mut lister = Lister::default();
    state.visit(&mut lister);
    assert!(lister.path.is_empty());
    lister.values.join(" ")
}

struct NoState;

#[derive(State)]
struct Score(u16);

#[derive(State)]
struct Marker;

#[derive(State)]
#[repr(i8)]
enum Mood {
    Idle = -5,
    Chasing { target: u8, visitor: bool },
    Fleeing(i8, #[state(skip)] NoState, i8),
    Asleep(Score),
}

#[test]
fn every_field_is_listed_in_order_unless_it_is_skipped() {
    #[derive(State)]
    struct All {
        r#type: Score,
        #[state(skip)]
        _cache: NoState,
        marker: Marker,
        moods: [Mood; 4],
        #[state(with = Duration::as_secs)]
        age: Duration,
        #[state(with = |name| name.as_str())]
        name: String,
    }
    let all = All {
        r#type: Score(7),
        _cache: NoState,
        marker: Marker,
        moods: [
            Mood::Idle,
            Mood::Chasing {
                target: 4,
                visitor: true,
            },
            Mood::Fleeing(-1, NoState, 1),
            Mood::Asleep(Score(9)),
        ],
        age: Duration::from_secs(60),
        name: "a".into(),
    };
    let expected = "type=7 moods[0]=0 moods[1]=1 moods[1].Chasing.target=4 \
        moods[1].Chasing.visitor=true moods[2]=2 moods[2].Fleeing[0]=-1 moods[2].Fleeing[2]=1 \
        moods[3]=3 moods[3].Asleep=9 age=60 name.len=1 name[0]=97";
    assert_eq!(listing(&all), expected);
    let words = [7, 0, 1, 4, 1, 2, -1, 1, 3, 9, 60, 0, 1, 97];
    assert_eq!(hash_of(&all), hash_of(&words));
}

#[test]
fn generic_types_ask_only_what_their_listed_fields_need() {
    #[derive(State)]
    struct Generic<'a, 'b, N, Map, T: Iterator, const LEN: usize = 1>
    where
        Map: Sized,
    {
        body: Option<Body<N>>,
        #[state(skip)]
        _map: Map,
        first: &'a [T::Item; LEN],
        second: &'b [T::Item; LEN],
    }
    #[derive(State)]
    struct Tree<T>(T, Vec<Tree<T>>);
    #[derive(State)]
    enum Never {}

    let generic = Generic::<f32, _, std::ops::Range<u8>> {
        body: None,
        _map: NoState,
        first: &[1],
        second: &[2],
    };
    assert_eq!(
        listing(&generic),
        "body.is_some=false first[0]=1 second[0]=2"
    );
    let tree = Tree(1, vec![Tree(2, Vec::new())]);
    assert_eq!(
        listing(&tree),
        "[0]=1 [1].len=1 [1][0][0]=2 [1][0][1].len=0"
    );
    assert_eq!(listing(&Ok::<u8, Never>(3)), "is_ok=true =3");
}

#[test]
fn every_list_is_listed_as_a_slice() {
    let mut ring = heapless::Deque::<u8, 2>::new();
    for byte in *b"xab" {
        if ring.is_full() {
            ring.pop_front();
        }
        ring.push_back(byte).unwrap();
    }
    for found in [
        listing(&ring),
        listing(&heapless::Vec::<u8, 9, u8>::from_slice(b"ab").unwrap()),
        listing(&heapless::String::<9>::try_from("ab").unwrap()),
        listing(&"ab"),
        listing(&String::from("ab")),
        listing(&Box::<[u8]>::from(*b"ab")),
        listing(&VecDeque::from(*b"ab")),
    ] {
        assert_eq!(found, "len=2 [0]=97 [1]=98");
    }
    let map = BTreeMap::from([(2, 'b'), (1, 'a')]);
    assert_eq!(listing(&map), "len=2 [0][0]=1 [0][1]=97 [1][0]=2 [1][1]=98");
}

#[test]
fn wide_and_wrapped_values_hash_as_their_words() {
    let wide = (-2_isize, 3_usize, 1.0_f64, 5_u128 << 64);
    assert_eq!(
        hash_of(&wide),
        hash_of(&[-2, -1, 3, 0, 0, 0x3ff0_0000, 0, 0, 5, 0])
    );
    let wrapped = (
        Wrapping(1_u8),
        Cell::new(2),
        NonZero::new(3_u16),
        4..5,
        PhantomData::<NoState>,
    );
    assert_eq!(hash_of(&wrapped), hash_of(&[1, 2, 1, 3, 4, 5]));
}

#[derive(Clone, Copy, Debug, Encode, PartialEq)]
enum Order {
    Wait,
    Walk(i8),
    Aim { x: u16, y: u8 },
}

#[derive(Clone, Copy, Debug, Encode, PartialEq)]
struct Pad<T> {
    order: Order,
    extra: T,
    buttons: Buttons,
}

#[test]
fn a_derived_input_is_its_fields_and_any_bytes_give_one() {
    let pad = |order| Pad {
        order,
        extra: true,
        buttons: Buttons::UP,
    };
    for (order, expected) in [
        (Order::Wait, [0, 0, 0, 0, 1, 4]),
        (Order::Walk(-1), [1, 255, 0, 0, 1, 4]),
        (Order::Aim { x: 0x102, y: 3 }, [2, 2, 1, 3, 1, 4]),
    ] {
        let mut bytes = [9; Pad::<bool>::BYTES];
        pad(order).encode(&mut bytes);
        assert_eq!((bytes, Pad::decode(&bytes)), (expected, pad(order)));
    }
    assert_eq!(Order::decode(&[253, 5, 6, 7]), Order::Walk(5));
}
