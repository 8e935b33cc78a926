//! What the form offers for one variant of an experiment, and what a change there does.

use serde::Serialize;
use tsify::Tsify;

use super::{Batch, Design};
use crate::analysis::experiment::Variant;
use crate::formats::variant;
use crate::problem::Formulation;
use crate::settings::amend::changed;
use crate::settings::book::BookSetting;
use crate::settings::fields::{self, Field};
use crate::settings::offers::Offer;
use crate::settings::table;
use crate::settings::{Given, Value, resolve};
use crate::text::Result;

/// An offer has to work at the variant's smallest N.
#[derive(Serialize, Tsify)]
pub struct VariantForm {
    pub algorithms: Vec<Offer>,
    /// Empty while the variant is refused.
    pub fields: Vec<Field>,
}

impl Design {
    fn smallest_run(&self, variant: &Variant) -> Result<Given> {
        let Batch { sizes, mut given, .. } = self.shared_for(variant)?.with(variant)?;
        if let Some(&n) = sizes.iter().flatten().min() {
            given.set("n", Value::Whole(n.into()));
        }
        Ok(given)
    }

    fn formulation(&self) -> Formulation {
        let mut shared = self.shared.clone();
        shared.retain(|(name, _)| name == "formulation");
        Given::read(&shared).map(|given| given.formulation()).unwrap_or_default()
    }

    /// An algorithm with its defaults, or on the textbook's puzzle, as the book has it.
    pub fn fresh_variant(&self, algorithm: &str) -> Variant {
        let book = BookSetting::of(algorithm, self.formulation());
        let own = book.map(|book| (book.setting.into(), book.choice.into()));
        Variant { own: own.into_iter().collect(), ..Variant::new(algorithm) }
    }

    /// The design for another puzzle. The book's settings come and go with the book's puzzle, but a
    /// setting that the reader has chosen otherwise stays.
    pub fn formulate(&self, formulation: Option<&str>) -> Self {
        let mut new = self.clone();
        new.shared.retain(|(name, _)| name != "formulation");
        new.shared.extend(formulation.map(|text| ("formulation".into(), text.into())));
        if new.formulation() == self.formulation() {
            return new;
        }
        let is_chosen = |name: &str, variant: &Variant| {
            variant.own.iter().chain(&self.shared).any(|(given, _)| given == name)
                || self.sweep.as_ref().is_some_and(|sweep| sweep.setting == name)
        };
        let follow = |variant: &Variant| {
            let mut followed = variant.clone();
            let old = self.fresh_variant(&variant.algorithm).own;
            let fresh = new.fresh_variant(&variant.algorithm).own;
            followed.own.retain(|own| !old.contains(own));
            followed.own.extend(fresh.into_iter().filter(|(name, _)| !is_chosen(name, variant)));
            followed
        };
        new.variants = self.variants.iter().map(follow).collect();
        new
    }

    pub fn form(&self, variant: &Variant) -> Result<VariantForm> {
        let algorithm = |name| {
            let bare = self.smallest_run(&Variant::new(name)).ok();
            let conflict = bare.and_then(|given| resolve::within_limits(&given).err());
            Offer { name, obstacle: conflict.map(|conflict| conflict.obstacle()) }
        };
        let fields = |given| Some(fields::of(&given, &resolve::at_any_size(&given).ok()?.values));
        Ok(VariantForm {
            algorithms: table::find("algorithm")?.choices().into_iter().map(algorithm).collect(),
            fields: self.smallest_run(variant).ok().and_then(fields).unwrap_or_default(),
        })
    }

    /// The variant with one setting changed, or with no text, back at its default. Its other
    /// settings give way where they have to.
    pub fn amend(&self, old: &Variant, name: &str, text: Option<&str>) -> Result<Variant> {
        let mut new = old.clone();
        if name == "name" {
            new.name = variant::read_name(text.unwrap_or_default())?;
            return Ok(new);
        }
        new.own.retain(|(own, _)| own != name);
        let Some(text) = text else { return Ok(new) };
        // These two are an experiment's own, and no run has them.
        if name == "n" || name == "runs" {
            new.own.push((name.into(), variant::items(text, ";|").collect::<Vec<_>>().join(",")));
            return Batch::read(&new.own).map(|_| new);
        }
        let setting = table::find(name)?;
        let before = self.smallest_run(old)?;
        let after = changed(&before, setting.name, Some(setting.read(text)?))?;
        let differs = |other: &str| other == name || before.value(other) != after.value(other);
        new.own.retain(|(own, _)| !differs(own));
        new.own.extend(after.entries().into_iter().filter(|(name, _)| differs(name)));
        Ok(new)
    }
}
