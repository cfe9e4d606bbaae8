//! Islands: the groups of balls that pairs connect.

use super::pair::Pair;
use super::proxy::Proxy;
use crate::Number;

/// Labels each proxy with the lowest one that it is connected to, through the pairs that `joins`.
#[inline(never)]
pub(super) fn label<N: Number>(
    proxies: &mut [Proxy<N>],
    pairs: &[Pair<N>],
    joins: fn(&Pair<N>) -> bool,
) {
    for (index, proxy) in proxies.iter_mut().enumerate() {
        proxy.island = index as u16;
    }
    for pair in pairs.iter().filter(|pair| joins(pair)) {
        let (first, second) = (root(proxies, pair.lower), root(proxies, pair.upper));
        if let Some(higher) = proxies.get_mut(usize::from(first.max(second))) {
            higher.island = first.min(second);
        }
    }
    for index in 0..proxies.len() {
        let root = root(proxies, index as u16);
        if let Some(proxy) = proxies.get_mut(index) {
            proxy.island = root;
        }
        if usize::from(root) != index
            && let Ok(members) = proxies.get_disjoint_mut([root.into(), index])
        {
            members
                .into_iter()
                .for_each(|member| member.in_contact = true);
        }
    }
}

#[inline]
fn root<N: Number>(proxies: &[Proxy<N>], mut index: u16) -> u16 {
    while let Some(proxy) = proxies.get(usize::from(index))
        && proxy.island < index
    {
        index = proxy.island;
    }
    index
}

/// The proxies with one label.
pub(super) struct Island<'a, N: Number> {
    label: u16,
    from_lowest: &'a mut [Proxy<N>],
}

impl<N: Number> Island<'_, N> {
    #[inline(always)]
    pub(super) fn members(&mut self) -> impl Iterator<Item = &mut Proxy<N>> {
        let label = self.label;
        self.from_lowest
            .iter_mut()
            .filter(move |proxy| proxy.island == label)
    }
}

/// Visits each labelled island whose lowest proxy is `wanted`.
#[inline(always)]
pub(super) fn each<N: Number>(
    proxies: &mut [Proxy<N>],
    wanted: impl Fn(&Proxy<N>) -> bool,
    mut visit: impl FnMut(Island<'_, N>),
) {
    for index in 0..proxies.len() {
        let (label, from_lowest) = (index as u16, proxies.get_mut(index..).unwrap_or_default());
        if from_lowest
            .first()
            .is_some_and(|lowest| lowest.island == label && wanted(lowest))
        {
            visit(Island { label, from_lowest });
        }
    }
}
