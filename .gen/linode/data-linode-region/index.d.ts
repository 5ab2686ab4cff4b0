import { Construct } from 'constructs';
import * as cdktf from 'cdktf';
export interface DataLinodeRegionConfig extends cdktf.TerraformMetaArguments {
    readonly id: string;
    readonly resolvers?: DataLinodeRegionResolvers[] | cdktf.IResolvable;
}
export interface DataLinodeRegionPlacementGroupLimits {
}
export declare function dataLinodeRegionPlacementGroupLimitsToTerraform(struct?: DataLinodeRegionPlacementGroupLimits): any;
export declare function dataLinodeRegionPlacementGroupLimitsToHclTerraform(struct?: DataLinodeRegionPlacementGroupLimits): any;
export declare class DataLinodeRegionPlacementGroupLimitsOutputReference extends cdktf.ComplexObject {
    private isEmptyObject;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string, complexObjectIndex: number, complexObjectIsFromSet: boolean);
    get internalValue(): DataLinodeRegionPlacementGroupLimits | undefined;
    set internalValue(value: DataLinodeRegionPlacementGroupLimits | undefined);
    get maximumLinodesPerPg(): number;
    get maximumPgsPerCustomer(): number;
}
export declare class DataLinodeRegionPlacementGroupLimitsList extends cdktf.ComplexList {
    protected terraformResource: cdktf.IInterpolatingParent;
    protected terraformAttribute: string;
    protected wrapsSet: boolean;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string, wrapsSet: boolean);
    get(index: number): DataLinodeRegionPlacementGroupLimitsOutputReference;
}
export interface DataLinodeRegionResolvers {
}
export declare function dataLinodeRegionResolversToTerraform(struct?: DataLinodeRegionResolvers | cdktf.IResolvable): any;
export declare function dataLinodeRegionResolversToHclTerraform(struct?: DataLinodeRegionResolvers | cdktf.IResolvable): any;
export declare class DataLinodeRegionResolversOutputReference extends cdktf.ComplexObject {
    private isEmptyObject;
    private resolvableValue?;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string, complexObjectIndex: number, complexObjectIsFromSet: boolean);
    get internalValue(): DataLinodeRegionResolvers | cdktf.IResolvable | undefined;
    set internalValue(value: DataLinodeRegionResolvers | cdktf.IResolvable | undefined);
    get ipv4(): string;
    get ipv6(): string;
}
export declare class DataLinodeRegionResolversList extends cdktf.ComplexList {
    protected terraformResource: cdktf.IInterpolatingParent;
    protected terraformAttribute: string;
    protected wrapsSet: boolean;
    internalValue?: DataLinodeRegionResolvers[] | cdktf.IResolvable;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string, wrapsSet: boolean);
    get(index: number): DataLinodeRegionResolversOutputReference;
}
export declare class DataLinodeRegion extends cdktf.TerraformDataSource {
    static readonly tfResourceType = "linode_region";
    static generateConfigForImport(scope: Construct, importToId: string, importFromId: string, provider?: cdktf.TerraformProvider): cdktf.ImportableResource;
    constructor(scope: Construct, id: string, config: DataLinodeRegionConfig);
    get capabilities(): string[];
    get country(): string;
    private _id?;
    get id(): string;
    set id(value: string);
    get idInput(): string;
    get label(): string;
    private _placementGroupLimits;
    get placementGroupLimits(): DataLinodeRegionPlacementGroupLimitsList;
    get siteType(): string;
    get status(): string;
    private _resolvers;
    get resolvers(): DataLinodeRegionResolversList;
    putResolvers(value: DataLinodeRegionResolvers[] | cdktf.IResolvable): void;
    resetResolvers(): void;
    get resolversInput(): cdktf.IResolvable | DataLinodeRegionResolvers[];
    protected synthesizeAttributes(): {
        [name: string]: any;
    };
    protected synthesizeHclAttributes(): {
        [name: string]: any;
    };
}
