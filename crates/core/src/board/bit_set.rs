//! One definition for every set that fits in an integer.

/// The indexes of the bits that are set, lowest first.
pub(crate) fn bits(word: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut word: u64 = word.into();
    core::iter::from_fn(move || {
        let index = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        index
    })
}

/// The nine slots for which a test holds.
#[inline(always)]
pub(crate) fn bits_where(is_set: impl Fn(usize) -> bool) -> u16 {
    (0..9).fold(0, |set, bit| set | u16::from(is_set(bit)) << bit)
}

/// Each set of one or more of these slots, in falling order.
#[inline(always)]
pub(crate) fn subsets(slots: u16) -> impl Iterator<Item = u16> {
    let all = core::iter::successors(Some(slots), move |set| Some(set.wrapping_sub(1) & slots));
    all.take_while(|&set| set != 0)
}

/// How many of nine slots are set.
#[inline(always)]
pub(crate) const fn width(slots: u16) -> usize {
    static WIDTHS: [u8; 512] = {
        let (mut widths, mut slots) = ([0; 512], 0);
        while slots < 512 {
            widths[slots] = slots.count_ones() as u8;
            slots += 1;
        }
        widths
    };
    // The first x86-64 processors cannot count bits, and a table beats the arithmetic.
    if cfg!(all(target_arch = "x86_64", not(target_feature = "popcnt"))) {
        WIDTHS[slots as usize % 512] as usize
    } else {
        slots.count_ones() as usize
    }
}

/// Defines a set of `$item`, which must have `COUNT`, `index` and `from_index`.
macro_rules! bit_set {
    ($(#[$doc:meta])* $name:ident($word:ty) of $item:ty, $iter:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        pub struct $name(pub(crate) $word);

        impl $name {
            /// The set with no member.
            pub const EMPTY: Self = Self(0);
            /// The set with every member.
            pub const ALL: Self = Self((1 << <$item>::COUNT) - 1);

            /// The set with just this member.
            #[inline]
            pub const fn of(item: $item) -> Self {
                // In WebAssembly, a shift of 128 bits is a call.
                if cfg!(target_family = "wasm") && <$item>::COUNT > 64 {
                    let bit = (1u64 << (item.index() % 64)) as u128;
                    return Self((if item.index() < 64 { bit } else { bit << 64 }) as $word);
                }
                Self(1 << item.index())
            }

            /// Whether the item is a member.
            #[inline]
            pub const fn contains(self, item: $item) -> bool {
                self.0 & Self::of(item).0 != 0
            }

            /// The set with the item added.
            #[inline]
            #[must_use]
            pub const fn with(self, item: $item) -> Self {
                Self(self.0 | Self::of(item).0)
            }

            /// The set with the item taken out.
            #[inline]
            #[must_use]
            pub const fn without(self, item: $item) -> Self {
                Self(self.0 & !Self::of(item).0)
            }

            /// Adds the item.
            #[inline]
            pub const fn insert(&mut self, item: $item) {
                *self = self.with(item);
            }

            /// Takes the item out.
            #[inline]
            pub const fn remove(&mut self, item: $item) {
                *self = self.without(item);
            }

            /// The number of members.
            #[inline]
            pub const fn len(self) -> usize {
                if <$item>::COUNT == 9 {
                    return $crate::board::width(self.0 as u16);
                }
                self.0.count_ones() as usize
            }

            /// Whether there is no member.
            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Whether every member is also in `other`.
            #[inline]
            pub const fn is_subset(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            /// Whether the sets share a member.
            #[inline]
            pub const fn intersects(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            /// The lowest member.
            #[inline]
            pub const fn first(self) -> Option<$item> {
                if self.0 == 0 {
                    return None;
                }
                Some(<$item>::from_index(self.0.trailing_zeros() as usize))
            }

            /// The member, if there is exactly one.
            #[inline]
            pub const fn only(self) -> Option<$item> {
                if self.0 & self.0.wrapping_sub(1) == 0 { self.first() } else { None }
            }

            /// The set if the condition holds, or else nothing, without a branch to guess wrong.
            #[inline]
            #[must_use]
            pub fn when(self, condition: bool) -> Self {
                core::hint::select_unpredictable(condition, self, Self::EMPTY)
            }

            /// Whether there are two members or more.
            #[inline]
            pub const fn has_several(self) -> bool {
                self.0 & self.0.wrapping_sub(1) != 0
            }

            /// The members, if there are exactly two.
            #[inline]
            pub fn pair(self) -> Option<[$item; 2]> {
                let second = Self(self.0 & self.0.wrapping_sub(1)).only()?;
                Some([self.first()?, second])
            }

            /// The members that come after the item.
            #[inline]
            #[must_use]
            pub const fn after(self, item: $item) -> Self {
                Self(self.0 & (!1 << item.index()))
            }

            /// The members, lowest first.
            #[inline]
            pub const fn iter(self) -> $iter {
                $iter(self)
            }
        }

        /// The members of a set, lowest first.
        #[derive(Clone, Debug)]
        pub struct $iter($name);

        impl Iterator for $iter {
            type Item = $item;

            #[inline]
            fn next(&mut self) -> Option<$item> {
                let item = self.0.first()?;
                self.0.0 &= self.0.0 - 1;
                Some(item)
            }
        }

        impl IntoIterator for $name {
            type Item = $item;
            type IntoIter = $iter;

            #[inline]
            fn into_iter(self) -> $iter {
                self.iter()
            }
        }

        impl FromIterator<$item> for $name {
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                items.into_iter().fold(Self::EMPTY, Self::with)
            }
        }

        /// The union of the sets.
        impl FromIterator<$name> for $name {
            fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
                sets.into_iter().fold(Self::EMPTY, |union, set| union | set)
            }
        }

        impl core::fmt::Debug for $name {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_set().entries(self.iter()).finish()
            }
        }

        bit_set!(@operator $name, BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
        bit_set!(@operator $name, BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
        bit_set!(@operator $name, Sub sub, SubAssign sub_assign, |a, b| a & !b);
    };
    (@operator $name:ident, $op:ident $method:ident, $assign:ident $assign_method:ident,
     |$a:ident, $b:ident| $result:expr) => {
        impl core::ops::$op for $name {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($result)
            }
        }

        impl core::ops::$assign for $name {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = core::ops::$op::$method(*self, other);
            }
        }
    };
}

pub(crate) use bit_set;
